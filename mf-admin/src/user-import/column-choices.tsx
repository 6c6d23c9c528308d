import { Notice, Select, type ImportReport } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './import-page.module.css';

type Field = ImportReport['questions'][number]['field'];

/** A column's letter for each field that the admin chose. An empty one leaves the field unread. */
export type Choices = Partial<Record<Field, string>>;

const labels = (): Record<Field, string> => ({
  name: t('Full name'),
  email: t('Email'),
  phoneNumber: t('Phone'),
  firstName: t('First name'),
  middleName: t('Middle name'),
  lastName: t('Last name'),
  college: t('College'),
  major: t('Major'),
  role: t('Role'),
  optOut: t('Mail preference'),
});

const UNDECIDED = '?';

interface ColumnChoicesProps {
  report: ImportReport;
  choices: Choices;
  disabled: boolean;
  onChange: (choices: Choices) => void;
}

/** Shows which column fills each field, and lets the admin choose another. */
export function ColumnChoices({
  report: { columns, questions },
  choices,
  disabled,
  onChange,
}: ColumnChoicesProps): ReactNode {
  function columnOf(field: Field): string {
    const isAsked = questions.some((question) => question.field === field);
    const found = columns.find(({ fills }) => fills.includes(field))?.letter;
    return choices[field] ?? (isAsked ? UNDECIDED : (found ?? ''));
  }

  return (
    <fieldset className={styles.choices} disabled={disabled}>
      <legend className={styles.title}>{t('Columns')}</legend>
      {questions.map(({ field, message }) => (
        <Notice key={field} tone="warning" className={styles.question}>
          {message}
        </Notice>
      ))}
      {(Object.keys(labels()) as Field[]).map((field) => (
        <Select
          key={field}
          label={labels()[field]}
          className={styles.choice}
          value={columnOf(field)}
          aria-invalid={columnOf(field) === UNDECIDED}
          onChange={({ target }) => onChange({ ...choices, [field]: target.value })}
        >
          {columnOf(field) === UNDECIDED && (
            <option value={UNDECIDED} disabled>
              {t('Choose a column')}
            </option>
          )}
          {field !== 'email' && <option value="">{t('Not read')}</option>}
          {columns.map(({ letter, heading, sample }) => (
            <option key={letter} value={letter}>
              {`${letter}: ${[heading, sample].filter(Boolean).join(' · ')}`}
            </option>
          ))}
        </Select>
      ))}
    </fieldset>
  );
}
