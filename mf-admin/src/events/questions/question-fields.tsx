import { IconButton } from '@foyer-club/shared';
import {
  CheckboxField,
  FormRow,
  SelectField,
  TextAreaField,
  TextField,
} from '@foyer-club/shared/forms';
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
          label={`Question ${number}`}
          autoComplete="off"
          autoFocus={isJustAdded}
        />
        <SelectField name={`${name}.kind`} label="Answer Type">
          <option value="text">Short text</option>
          <option value="choice">Choice</option>
          <option value="checkbox">Tick box</option>
        </SelectField>
      </FormRow>
      {question.kind === 'choice' && (
        <TextAreaField name={`${name}.choices`} label="Choices" hint="One on each line." rows={3} />
      )}
      <div className={styles.tools}>
        <CheckboxField
          name={`${name}.required`}
          label={question.kind === 'checkbox' ? 'Must be ticked' : 'Required'}
        />
        <IconButton
          label={`Move question ${number} up`}
          size="sm"
          disabled={index === 0}
          onClick={() => onMove(index - 1)}
        >
          <ArrowUp aria-hidden />
        </IconButton>
        <IconButton
          label={`Move question ${number} down`}
          size="sm"
          disabled={isLast}
          onClick={() => onMove(index + 1)}
        >
          <ArrowDown aria-hidden />
        </IconButton>
        <IconButton label={`Remove question ${number}`} size="sm" onClick={onRemove}>
          <Trash2 aria-hidden />
        </IconButton>
      </div>
    </div>
  );
}
