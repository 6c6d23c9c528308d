import { IconButton } from '@foyer-club/shared';
import {
  CheckboxField,
  FormRow,
  SelectField,
  TextAreaField,
  TextField,
} from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QuestionDraft } from './question-drafts';
import styles from './questions-editor.module.css';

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
    <div className={styles.question}>
      <FormRow>
        <TextField
          name={`${name}.label`}
          label={t('Question {number}', { number })}
          autoComplete="off"
          autoFocus={isJustAdded}
        />
        <SelectField name={`${name}.kind`} label={t('Answer Type')}>
          <option value="text">{t('Short text')}</option>
          <option value="choice">{t('Choice')}</option>
          <option value="checkbox">{t('Tick box')}</option>
        </SelectField>
      </FormRow>
      {question.kind === 'choice' && (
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
