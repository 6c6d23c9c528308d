import { Button } from '@foyer-club/shared';
import { plural, QUESTION_LIMITS, t } from '@foyer-club/shared/rules';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../draft-list.module.css';
import { useDraftList } from '../use-draft-list';
import { newDraft, type QuestionDraft } from './question-drafts';
import { QuestionFields } from './question-fields';

/** Edits the form's `questions`. */
export function QuestionsEditor(): ReactNode {
  const { rows: questions, addedKey, add, rearrange } = useDraftList<QuestionDraft>('questions');
  const isAtLimit = questions.length >= QUESTION_LIMITS.questions;

  return (
    <div className={styles.list}>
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
      <Button
        variant="secondary"
        disabled={isAtLimit}
        className={styles.add}
        onClick={() => add(newDraft())}
      >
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
