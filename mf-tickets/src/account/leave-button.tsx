import { Button, ConfirmDialog, readFailure, toast, useEndSession } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { UNANSWERED } from '@foyer-club/shared/internal/rules';
import { useRef, useState, type ReactNode } from 'react';
import { useTicketsLeaveMutation } from './account-api';

const TEXTS = {
  sessions: {
    label: 'Sign Out Everywhere',
    title: 'Sign out everywhere?',
    confirmLabel: 'Yes, Sign Out',
    done: 'You are signed out everywhere.',
    likelyDone:
      'You are signed out here, and most likely everywhere. To be sure, log in and do it again.',
  },
  account: {
    label: 'Delete My Account',
    title: 'Delete your account?',
    confirmLabel: 'Yes, Delete',
    done: 'Your account is deleted.',
    likelyDone:
      'Your earlier try seems to have deleted your account. If you cannot log in, it is gone.',
  },
};

interface LeaveButtonProps {
  remove: keyof typeof TEXTS;
  /** What follows from a yes. */
  children: ReactNode;
}

/** Asks, removes the sessions or the account on the server, and then logs out here. */
export function LeaveButton({ remove, children }: LeaveButtonProps): ReactNode {
  const { id } = useUser();
  const endSession = useEndSession();
  const [leave, { isLoading, error, reset }] = useTicketsLeaveMutation();
  const [asking, setAsking] = useState(false);
  const wasUnanswered = useRef(false);
  const { label, done, likelyDone, ...question } = TEXTS[remove];

  async function confirm(): Promise<void> {
    const { error: failure } = await leave({ id, remove });
    // A try that went through took the session with it, and finding that out aborts every call.
    const hasSessionEnded = failure && 'name' in failure && failure.name === 'AbortError';
    if (failure && !(hasSessionEnded && wasUnanswered.current)) {
      wasUnanswered.current ||= !readFailure(failure, '').status;
      return;
    }
    if (failure) toast.info(likelyDone);
    else toast.success(done);
    await endSession();
  }

  function close(): void {
    setAsking(false);
    reset();
  }

  return (
    <>
      <Button
        variant={remove === 'account' ? 'danger' : 'secondary'}
        onClick={() => setAsking(true)}
      >
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          {...question}
          busy={isLoading}
          failure={error && readFailure(error, `${UNANSWERED} Please try again.`).message}
          onConfirm={confirm}
          onClose={close}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
