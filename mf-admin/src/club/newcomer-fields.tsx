import { Field, FormRow, useField } from '@foyer-club/shared/forms';
import { NEWCOMER_FIELDS } from '@foyer-club/shared/internal/rules';
import { t, type Club } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './folded.module.css';

type Chosen = Club['newcomerFields'];

const labels = (): Record<Chosen[number], string> => ({
  phoneNumber: t('Phone Number'),
  college: t('College'),
  major: t('Major'),
  studentNumber: t('Student Number'),
});

export function NewcomerFields(): ReactNode {
  const [{ value: chosen }, , { setValue }] = useField<Chosen>('newcomerFields');
  const toggle = (field: Chosen[number]): void =>
    void setValue(NEWCOMER_FIELDS.filter((each) => chosen.includes(each) !== (each === field)));
  return (
    <details className={styles.folded}>
      <summary>{t('What newcomers must give')}</summary>
      <div>
        <p>
          {t(
            'Somebody who joins with a mailed code gives only a name, unless you tick more. Each tick makes joining slower.',
          )}
        </p>
        <FormRow>
          {NEWCOMER_FIELDS.map((field) => (
            <Field key={field} name={`newcomerFields.${field}`} label={labels()[field]} inline>
              {(ties) => (
                <input
                  type="checkbox"
                  checked={chosen.includes(field)}
                  onChange={() => toggle(field)}
                  {...ties}
                />
              )}
            </Field>
          ))}
        </FormRow>
      </div>
    </details>
  );
}
