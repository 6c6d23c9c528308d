import { IconButton } from '@foyer-club/shared';
import {
  CheckboxField,
  FormRow,
  SelectField,
  TextAreaField,
  TextField,
} from '@foyer-club/shared/forms';
import { offersChoices } from '@foyer-club/shared/internal/rules';
import { QUESTION_LIMITS, t } from '@foyer-club/shared/rules';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../draft-list.module.css';
import type { QuestionDraft } from './question-drafts';

interface QuestionFieldsProps {
  question: QuestionDraft;
  index: number;
  isLast: boolean;
  /** Puts the cursor in the question as it appears. */
  isJustAdded: boolean;
  onMove: (to: number) => void;
  onRemove: () => void;
}

export function QuestionFields({
  question,
  index,
  isLast,
  isJustAdded,
  onMove,
  onRemove,
}: QuestionFieldsProps): ReactNode {
  const name = `questions.${index}`;
  const number = index + 1;
  return (
    <div className={styles.row}>
      <FormRow>
        <TextField
          name={`${name}.label`}
          label={t('Question {number}', { number })}
          autoComplete="off"
          autoFocus={isJustAdded}
        />
        <SelectField
          name={`${name}.kind`}
          label={t('Answer Type')}
          hint={
            question.kind === 'file' &&
            t('Up to {most} MB. Only its sender and the hosts can open it.', {
              most: QUESTION_LIMITS.fileMegabytes,
            })
          }
        >
          <option value="text">{t('Short text')}</option>
          <option value="longText">{t('Long text')}</option>
          <option value="choice">{t('Choice')}</option>
          <option value="choices">{t('Several choices')}</option>
          <option value="checkbox">{t('Tick box')}</option>
          <option value="link">{t('Link')}</option>
          <option value="file">{t('File')}</option>
        </SelectField>
      </FormRow>
      {offersChoices(question.kind) && (
        <TextAreaField
          name={`${name}.choices`}
          label={t('Choices')}
          hint={t('One on each line.')}
          rows={3}
        />
      )}
      <div className={styles.tools}>
        <CheckboxField
          name={`${name}.required`}
          label={question.kind === 'checkbox' ? t('Must be ticked') : t('Required')}
        />
        <IconButton
          label={t('Move question {number} up', { number })}
          size="sm"
          disabled={index === 0}
          onClick={() => onMove(index - 1)}
        >
          <ArrowUp aria-hidden />
        </IconButton>
        <IconButton
          label={t('Move question {number} down', { number })}
          size="sm"
          disabled={isLast}
          onClick={() => onMove(index + 1)}
        >
          <ArrowDown aria-hidden />
        </IconButton>
        <IconButton label={t('Remove question {number}', { number })} size="sm" onClick={onRemove}>
          <Trash2 aria-hidden />
        </IconButton>
      </div>
    </div>
  );
}
