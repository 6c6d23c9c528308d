import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { newId } from '../../core/database/new-id';
import { SECOND } from '../../core/durations';
import { countMail } from '../../core/mail/daily-limit';
import type { Mail } from '../../core/mail/mail';
import { endPause } from '../../core/mail/pause';
import { readFailure } from '../../core/mail/read-failure';
import { inLanguageOf } from '../../core/mail/recipient-language';
import { openTransport } from '../../core/mail/transports';
import type { Site } from '../../core/site';
import { readClub, readClubSettings } from '../../core/club/read-club';
import { markSetup } from '../../core/club/mark-setup';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';

const PATIENCE = 15 * SECOND;

export const testMailReply = z
  .object({ outcome: z.enum(['sent', 'written', 'failed']), message: z.string() })
  .meta({ id: 'TestMailReply' });

async function composeTest(site: Site): Promise<Mail> {
  return {
    subject: t('A test mail from {club}', { club: (await readClub(site)).name }),
    heading: t('Mail works'),
    paragraphs: [
      t('Verification codes, reset links and tickets travel the same way as this test.'),
    ],
    action: { label: t('Open the dashboard'), url: `${site.settings.PUBLIC_URL}/admin` },
  };
}

/** Sends at once, past the outbox, because the admin is waiting to hear what happened. */
export async function sendTestMail(
  site: Site,
  by: Named,
  to: string,
): Promise<z.infer<typeof testMailReply>> {
  const { name } = await readClubSettings(site);
  await site.db.write((trx) => record(trx, site, 'mail.tested', { by, subject: { name } }));
  const transport = openTransport(site, PATIENCE);
  try {
    await inLanguageOf(site, { recipient: to, language: currentLanguage().code }, async () =>
      transport.send(to, await composeTest(site), newId()),
    );
  } catch (error) {
    const cause = readFailure(site, error).message;
    return { outcome: 'failed', message: t('The mail was not sent: {cause}', { cause }) };
  } finally {
    transport.close();
  }

  if (!site.settings.SMTP_URL) {
    const message = t(
      'Nothing was sent to {to}. The mail was written to a file in DATA_DIR/mail, because SMTP_URL is not set.',
      { to },
    );
    return { outcome: 'written', message };
  }
  await site.db.write(async (trx) => {
    await markSetup(trx, 'mailSent');
    await countMail(trx, site.now(), 1);
    await endPause(trx);
    await site.db.wakeUps.send(trx, 'mail');
  });
  return {
    outcome: 'sent',
    message: t('The mail server accepted a mail to {to}. Check that inbox.', { to }),
  };
}
