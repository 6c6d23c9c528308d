import { plural, t } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import { mailAdmins } from '../../accounts/users/mail-admins';
import { HOUR } from '../../core/durations';
import { tryUse } from '../../core/http/rate-limit';
import type { MailKind } from '../../core/mail/mail';
import type { Site } from '../../core/site';

const MOST_LISTED = 20;
const DIGESTS = { key: ['contact digests'], most: 1, window: HOUR };
// Written out, so that the partial index serves it.
const AWAITS_DIGEST = sql<boolean>`"awaitsDigest" = 1`;

export const contactDigestMail: MailKind<{ count: number; latest: string[] }> = {
  name: 'contact-digest',
  async compose(site, { count, latest }) {
    const messages = await site.db.read
      .selectFrom('contactMessages')
      .select(['email', 'subject'])
      .where('id', 'in', latest)
      .orderBy('id', 'desc')
      .execute();
    const heading = plural(
      count,
      '{count} more message came through the contact form',
      '{count} more messages came through the contact form',
    );
    return {
      subject: heading,
      heading,
      paragraphs: [
        t('So many are arriving that they are not mailed one by one. These are the latest.'),
      ],
      details: messages.map(({ email, subject }) => ({
        label: email,
        value: subject || t('No subject'),
      })),
      action: { label: t('Read the messages'), url: `${site.settings.PUBLIC_URL}/admin/messages` },
    };
  },
};

/** Tells the admins, at most once an hour, of the messages that were not mailed by themselves. */
export async function queueContactDigest(site: Site): Promise<void> {
  const waiting = site.db.read.selectFrom('contactMessages').select('id').where(AWAITS_DIGEST);
  if (!(await waiting.limit(1).executeTakeFirst())) return;
  await site.db.write(async (trx) => {
    if (!(await tryUse(trx, site, DIGESTS))) return;
    const rows = await trx
      .updateTable('contactMessages')
      .set({ awaitsDigest: 0 })
      .where(AWAITS_DIGEST)
      .returning('id')
      .execute();
    const latest = rows
      .map(({ id }) => id)
      .sort()
      .slice(-MOST_LISTED);
    if (rows.length > 0)
      await mailAdmins(trx, site, contactDigestMail, { count: rows.length, latest });
  });
}
