import { Button, ConfirmDialog, readFailure, toast, useEndSession } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { useState, type ReactNode } from 'react';
import { useTicketsLeaveMutation } from './account-api';

const TEXTS = {
  sessions: {
    label: 'Sign Out Everywhere',
    title: 'Sign out everywhere?',
    confirmLabel: 'Yes, Sign Out',
    done: 'You are signed out everywhere.',
  },
  account: {
    label: 'Delete My Account',
    title: 'Delete your account?',
    confirmLabel: 'Yes, Delete',
    done: 'Your account is deleted.',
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
  const { label, done, ...question } = TEXTS[remove];

  async function confirm(): Promise<void> {
    if ((await leave({ id, remove })).error) return;
    toast.success(done);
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
          failure={
            error && readFailure(error, 'The site cannot be reached. Please try again.').message
          }
          onConfirm={confirm}
          onClose={close}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
