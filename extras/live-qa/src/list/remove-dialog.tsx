import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ConfirmRemoval, type Question } from '../data';
import styles from './list.module.css';

interface RemoveDialogProps {
  question: Question;
  title: string;
  confirmLabel: string;
  onClose: () => void;
}

/** Draw it beside the list, not in a row, which can leave while the dialog is open. */
export function RemoveDialog({ question, ...dialog }: RemoveDialogProps): ReactNode {
  return (
    <ConfirmRemoval collection="questions" id={question.id} {...dialog}>
      <p dir="auto" className={styles.text}>
        {question.text}
      </p>
      <p>{t('Its votes go with it. This cannot be undone.')}</p>
    </ConfirmRemoval>
  );
}
