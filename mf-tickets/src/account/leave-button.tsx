import { Button, ConfirmDialog, readFailure, toast, useEndSession } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useRef, useState, type ReactNode } from 'react';
import { useTicketsLeaveMutation } from './account-api';

type Removed = 'sessions' | 'account';
type Texts = Record<'label' | 'title' | 'confirmLabel' | 'done' | 'likelyDone', string>;

const leaveTexts = (): Record<Removed, Texts> => ({
  sessions: {
    label: t('Sign Out Everywhere'),
    title: t('Sign out everywhere?'),
    confirmLabel: t('Yes, Sign Out'),
    done: t('You are signed out everywhere.'),
    likelyDone: t(
      'You are signed out here, and most likely everywhere. To be sure, log in and do it again.',
    ),
  },
  account: {
    label: t('Delete My Account'),
    title: t('Delete your account?'),
    confirmLabel: t('Yes, Delete'),
    done: t('Your account is deleted.'),
    likelyDone: t(
      'Your earlier try seems to have deleted your account. If you cannot log in, it is gone.',
    ),
  },
});

interface LeaveButtonProps {
  remove: Removed;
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
  const { label, done, likelyDone, ...question } = leaveTexts()[remove];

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
          failure={
            error &&
            readFailure(
              error,
              t('No answer came, so this may have gone through all the same. Please try again.'),
            ).message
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
