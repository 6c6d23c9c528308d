import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import styles from './dialog.module.css';

interface ConfirmDialogProps {
  /** True unless given. */
  open?: boolean;
  title: string;
  /** The question, and what follows from a yes. */
  children: ReactNode;
  confirmLabel: string;
  /** True while the confirmed action runs. */
  busy?: boolean;
  onConfirm: () => unknown;
  /** Called for Cancel and every other way out. */
  onClose: () => void;
}

/** Asks before something that cannot be undone. The caller closes it. */
export function ConfirmDialog({
  children,
  confirmLabel,
  busy,
  onConfirm,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      {children}
      <div className={styles.actions}>
        <Button variant="secondary" onClick={dialog.onClose}>
          Cancel
        </Button>
        <Button variant="danger" busy={busy} onClick={() => void onConfirm()}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
