import { ConfirmDialog, Notice, readFailure, toast } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import styles from './confirm-action.module.css';

interface ConfirmActionProps {
  question: string;
  /** The event, person or message that the question is about. */
  subject: ReactNode;
  /** What follows from a yes. */
  children: ReactNode;
  /** What a yes would break. */
  warning?: string;
  /** More of that, in blocks of its own. */
  details?: ReactNode;
  /** True until `details` is known, since nobody should agree before reading it. */
  waiting?: boolean;
  confirmLabel: string;
  /** Resolves with the message to toast. */
  action: () => Promise<{ message: string }>;
  onClose: () => void;
}

/** Asks, acts and closes. When the action fails, it stays open and says why. */
export function ConfirmAction({
  question,
  subject,
  children,
  warning,
  details,
  waiting,
  action,
  ...dialog
}: ConfirmActionProps): ReactNode {
  const [{ busy, failure }, setState] = useState<{ busy?: boolean; failure?: ReactNode }>({});

  async function confirm(): Promise<void> {
    setState({ busy: true });
    try {
      toast.success((await action()).message);
      dialog.onClose();
    } catch (error) {
      const { message, status } = readFailure(error, t('An error occurred'));
      setState({
        failure: (
          <>
            <p>{message}</p>
            {!status && <p>{t('No answer came, so this may have gone through all the same.')}</p>}
          </>
        ),
      });
    }
  }

  return (
    <ConfirmDialog
      {...dialog}
      title={question}
      busy={waiting || busy}
      failure={failure}
      onConfirm={confirm}
    >
      <p className={styles.subject}>{subject}</p>
      <p>{children}</p>
      {warning && <Notice tone="warning">{warning}</Notice>}
      {details}
    </ConfirmDialog>
  );
}
