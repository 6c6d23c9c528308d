import { ConfirmDialog, readFailure } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useRemove, type Collection } from './data';

interface ConfirmRemovalProps {
  collection: Collection;
  id: string;
  title: string;
  confirmLabel: string;
  children: ReactNode;
  onClose: () => void;
}

/** Asks before it removes a record. A failure stays in the dialog, which would cover a toast. */
export function ConfirmRemoval({ collection, id, ...dialog }: ConfirmRemovalProps): ReactNode {
  const [remove, { isLoading, error }] = useRemove(collection);
  const { message } = readFailure(error, t('That did not go through. Please try again.'));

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
