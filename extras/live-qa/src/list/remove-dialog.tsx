import { ConfirmDialog, readFailure } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useRemove, type Question } from '../data';
import styles from './list.module.css';

interface RemoveDialogProps {
  question: Question;
  title: string;
  confirmLabel: string;
  onClose: () => void;
}

/** Draw it beside the list, not in a row, which can leave while the dialog is open. */
export function RemoveDialog({ question, ...dialog }: RemoveDialogProps): ReactNode {
  const [remove, { isLoading, error }] = useRemove('questions');
  const fallback = t('Check your connection, and try again.');

  return (
    <ConfirmDialog
      {...dialog}
      busy={isLoading}
      failure={error ? readFailure(error, fallback).message : undefined}
      // Unwrapped, a failure makes no toast, which the dialog would cover.
      onConfirm={() =>
        remove(question.id)
          .unwrap()
          .then(dialog.onClose, () => undefined)
      }
    >
      <p dir="auto" className={styles.text}>
        {question.text}
      </p>
      <p>{t('Its votes go with it. This cannot be undone.')}</p>
    </ConfirmDialog>
  );
}
