import { Button, Notice, readFailure, Sentence, toast } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useAdminTestMailMutation } from './mail-api';
import styles from './test-mail-form.module.css';

export function TestMailForm({ goesToFiles }: { goesToFiles: boolean }): ReactNode {
  // The first admin's generated address has no inbox, so the test may go elsewhere.
  const [to, setTo] = useState(useUser().email);
  const [sendTestMail, { data: reply, error, isLoading }] = useAdminTestMailMutation();

  async function send(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const { data } = await sendTestMail(to);
    // The checklist's step closes once it is done, so this outcome cannot stay in it.
    if (data?.outcome === 'sent') toast.success(data.message);
  }

  return (
    <>
      {goesToFiles && (
        <Notice tone="warning">
          <Sentence
            text={t(
              'Mail only goes to files on the server, so nobody receives it. Set <code>SMTP_URL</code> and <code>MAIL_FROM</code>, then restart.',
            )}
            parts={{ code: <code /> }}
          />
        </Notice>
      )}
      <form noValidate className={styles.form} onSubmit={(event) => void send(event)}>
        <input
          type="email"
          dir="ltr"
          aria-label={t('Send the test to')}
          autoComplete="email"
          value={to}
          onChange={({ target }) => setTo(target.value)}
        />
        <Button type="submit" variant="secondary" busy={isLoading}>
          {t('Send Test Mail')}
        </Button>
      </form>
      {reply?.outcome === 'written' && <Notice>{reply.message}</Notice>}
      {reply?.outcome === 'failed' && <Notice tone="danger">{reply.message}</Notice>}
      {error && <Notice tone="danger">{readFailure(error, t('An error occurred')).message}</Notice>}
    </>
  );
}
