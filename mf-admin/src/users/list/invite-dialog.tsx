import { Dialog, toast, type User } from '@foyer-club/shared';
import { emailRule, Form, SubmitButton, TextField, yup } from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { FormSchema } from '../../panel/checked-by';
import { useAdminInviteUserMutation } from '../../user-import/import-api';
import styles from './invite-dialog.module.css';

const schema = (): FormSchema =>
  yup.object({ email: emailRule({ required: ACCOUNT_MESSAGES.emailRequired() }) });

/** Corrects an address, and mails a new invitation. */
export default function InviteDialog({
  user,
  onClose,
}: {
  user: User;
  onClose: () => void;
}): ReactNode {
  const [invite] = useAdminInviteUserMutation();

  async function submit({ email }: { email: string }): Promise<void> {
    // An address that was left alone must not undo another admin's correction.
    const correction = email === user.email ? {} : { email };
    toast.success((await invite({ id: user.id, ...correction }).unwrap()).message);
    onClose();
  }

  return (
    <Dialog title={t('Invite {name} again', { name: user.name })} onClose={onClose}>
      <Form initialValues={{ email: user.email }} schema={schema()} onSubmit={submit}>
        <p className={styles.lead}>
          {t(
            'They have not set a password yet. The email has a link to set one, good for {period}.',
            { period: plural(LIMITS.invitationDays, '{count} day', '{count} days') },
          )}
        </p>
        <TextField
          name="email"
          type="email"
          label={t('Email')}
          dir="ltr"
          autoComplete="off"
          hint={t(
            'Correct it if it was mistyped. Links sent to the old address then stop working.',
          )}
        />
        <SubmitButton>{t('Send Invitation')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
