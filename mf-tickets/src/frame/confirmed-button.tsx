import { Button, ConfirmDialog, readFailure, toast } from '@foyer-club/shared';
import { useState, type ComponentProps, type ReactNode } from 'react';

interface ConfirmedButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  question: string;
  /** What follows from a yes. */
  consequence: ReactNode;
  yesLabel: string;
  /** Says what is kept, since "Cancel" would read as a yes when a ticket is being cancelled. */
  noLabel: string;
  /** Resolves with the message to toast. */
  action: () => Promise<{ message: string }>;
  failureMessage: string;
}

/** A button for giving something up, which asks first. */
export function ConfirmedButton({
  question,
  consequence,
  yesLabel,
  noLabel,
  action,
  failureMessage,
  ...button
}: ConfirmedButtonProps): ReactNode {
  const [step, setStep] = useState<'closed' | 'asking' | 'sending'>('closed');
  const close = (): void => setStep('closed');

  async function confirm(): Promise<void> {
    setStep('sending');
    try {
      toast.success((await action()).message);
    } catch (error) {
      // A toast, because the refetch after a refusal may take this button off the page.
      toast.error(readFailure(error, failureMessage).message);
    }
    close();
  }

  return (
    <>
      <Button {...button} onClick={() => setStep('asking')} />
      <ConfirmDialog
        open={step !== 'closed'}
        title={question}
        confirmLabel={yesLabel}
        cancelLabel={noLabel}
        cancelDisabled={step === 'sending'}
        busy={step === 'sending'}
        onConfirm={confirm}
        onClose={close}
      >
        <p>{consequence}</p>
      </ConfirmDialog>
    </>
  );
}
