import { Button, readFailure, toast } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { RotateCw } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useAdminResendMailMutation } from './mail-api';

interface ResendButtonProps extends ComponentProps<typeof Button> {
  /** Without it, every failed mail is sent again. */
  mailId?: string;
}

export function ResendButton({ mailId, children, ...look }: ResendButtonProps): ReactNode {
  const [resend, { isLoading }] = useAdminResendMailMutation();

  async function press(): Promise<void> {
    const { data, error } = await resend({ id: mailId });
    if (data) toast.success(data.message);
    else toast.error(readFailure(error, t('Failed to send the mail again.')).message);
  }

  return (
    <Button {...look} busy={isLoading} onClick={() => void press()}>
      {!isLoading && <RotateCw aria-hidden />}
      {children}
    </Button>
  );
}
