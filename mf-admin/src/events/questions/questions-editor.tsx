import { Button } from '@foyer-club/shared';
import { useField } from '@foyer-club/shared/forms';
import { plural, QUESTION_LIMITS, t } from '@foyer-club/shared/rules';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { newDraft, type QuestionDraft } from './question-drafts';
import { QuestionFields } from './question-fields';
import styles from './questions-editor.module.css';

/** Edits the form's `questions`. */
export function QuestionsEditor(): ReactNode {
  const [{ value: questions }, , { setValue, setTouched }] = useField<QuestionDraft[]>('questions');
  const [addedKey, setAddedKey] = useState<string>();
  const isAtLimit = questions.length >= QUESTION_LIMITS.questions;

  function rearrange(next: QuestionDraft[]): void {
    // Formik remembers visited fields by position, which another question may now have.
    void setTouched(false, false);
    void setValue(next);
  }

  function add(): void {
    const draft = newDraft();
    setAddedKey(draft.key);
    void setValue([...questions, draft]);
  }

  return (
    <div className={styles.editor}>
      {questions.map((question, index) => {
        const others = questions.toSpliced(index, 1);
        return (
          <QuestionFields
            key={question.key}
            question={question}
            index={index}
            isLast={index === others.length}
            isJustAdded={question.key === addedKey}
            onMove={(to) => rearrange(others.toSpliced(to, 0, question))}
            onRemove={() => rearrange(others)}
          />
        );
      })}
      <Button variant="secondary" disabled={isAtLimit} className={styles.add} onClick={add}>
        <Plus aria-hidden />
        {isAtLimit
          ? plural(
              QUESTION_LIMITS.questions,
              'At most {count} question',
              'At most {count} questions',
            )
          : t('Add Question')}
      </Button>
    </div>
  );
}
