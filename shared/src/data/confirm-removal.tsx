import type { ReactNode } from 'react';
import { readFailure } from '../api/failure';
import { useWords } from '../platform/words';
import { ConfirmDialog } from '../ui/confirm-dialog';
import type { Source } from './data-api';
import { useRemove } from './use-write';

export interface ConfirmRemovalProps {
  /** The record's. */
  id: string;
  title: string;
  confirmLabel: string;
  /** What goes with the record. */
  children: ReactNode;
  /** Called once it is removed, and for every other way out. */
  onClose: () => void;
}

/** A failure stays in the dialog, which would cover a toast. */
export function ConfirmRemoval({
  source,
  id,
  ...dialog
}: ConfirmRemovalProps & { source: Source }): ReactNode {
  const { t } = useWords();
  const [remove, { isLoading, error }] = useRemove(source);
  const { message } = readFailure(error, t('Check your connection, and try again.'));

  return (
    <ConfirmDialog
      {...dialog}
      busy={isLoading}
      failure={error ? message : undefined}
      onConfirm={() =>
        remove(id)
          .unwrap()
          .then(dialog.onClose, () => undefined)
      }
    />
  );
}
