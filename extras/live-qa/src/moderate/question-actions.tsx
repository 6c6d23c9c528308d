import { IconButton, Button } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Check, Eye, EyeOff, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Question } from '../data';
import styles from './moderate.module.css';
import type { Moderation } from './use-moderation';

interface QuestionActionsProps {
  question: Question;
  moderation: Moderation;
  onDelete: () => void;
}

export function QuestionActions({
  question,
  moderation,
  onDelete,
}: QuestionActionsProps): ReactNode {
  const { id, answered, hidden } = question;
  const common = { size: 'sm', variant: 'secondary', 'aria-describedby': id } as const;

  return (
    <div className={styles.rowActions}>
      {hidden && (
        <Button {...common} onClick={() => moderation.mark(question, { hidden: false })}>
          <Eye aria-hidden />
          {t('Show Again')}
        </Button>
      )}
      {!hidden && answered && (
        <Button {...common} onClick={() => moderation.mark(question, { answered: false })}>
          <Undo2 aria-hidden />
          {t('Reopen')}
        </Button>
      )}
      {!hidden && !answered && (
        <>
          <Button {...common} onClick={() => moderation.putOnScreen(question)}>
            {t('Put on Screen')}
          </Button>
          <IconButton
            {...common}
            label={t('Mark as Answered')}
            onClick={() => moderation.mark(question, { answered: true })}
          >
            <Check aria-hidden />
          </IconButton>
        </>
      )}
      {!hidden && (
        <IconButton
          {...common}
          label={t('Hide')}
          onClick={() => moderation.mark(question, { hidden: true })}
        >
          <EyeOff aria-hidden />
        </IconButton>
      )}
      <IconButton {...common} variant="ghost" label={t('Delete')} onClick={onDelete}>
        <Trash2 aria-hidden />
      </IconButton>
    </div>
  );
}
