import { z } from 'zod';
import type { Named } from '../journal/named';
import { record } from '../journal/record';
import { refuse } from '../refusals/catalog';
import type { Site } from '../site';
import { toIso } from '../to-iso';
import { countOfMails } from './describe-mails';
import { readHolds } from './holds';
import { urgencyOf } from './urgency';

const waitingMail = z
  .object({
    kind: z.string(),
    mailingId: z.string().nullable().describe('Set for mail to many people, which can be stopped.'),
    name: z.string().nullable(),
    count: z.int(),
    queuedAt: z.iso.datetime(),
    heldUntil: z.iso.datetime().nullable().describe('When the daily limit has room for it.'),
  })
  .meta({ id: 'WaitingMail' });

export const mailQueue = z
  .object({
    waiting: z.array(waitingMail).describe('The most urgent first.'),
    pause: z
      .object({
        reason: z.enum(['outage', 'quota']),
        cause: z.string(),
        retryAt: z.iso.datetime(),
      })
      .nullable()
      .describe('Set while mail waits because of the provider.'),
    dailyLimit: z.object({ most: z.int(), sent: z.int() }).nullable(),
    goesToFiles: z.boolean(),
  })
  .meta({ id: 'MailQueue' });

export async function readMailQueue(site: Site): Promise<z.infer<typeof mailQueue>> {
  const { MAIL_DAILY_LIMIT, SMTP_URL } = site.settings;
  const { pause, sent, roomAt } = await readHolds(site.db.read, site);
  const groups = await site.db.read
    .selectFrom('outbox')
    .select(({ fn }) => [
      'urgent',
      'kind',
      'mailingId',
      fn.max('mailingName').as('name'),
      fn.countAll<number>().as('count'),
      fn.min('createdAt').as('queuedAt'),
    ])
    .where('dueAt', 'is not', null)
    .groupBy(['urgent', 'kind', 'mailingId'])
    .orderBy('urgent', 'desc')
    .orderBy('queuedAt')
    .execute();
  const waiting = groups.map(({ urgent, queuedAt, ...group }) => {
    const room = roomAt(urgencyOf(urgent));
    return { ...group, queuedAt: toIso(queuedAt), heldUntil: room ? toIso(room) : null };
  });
  return {
    waiting,
    pause:
      pause && waiting.length > 0
        ? { reason: pause.reason, cause: pause.cause, retryAt: toIso(pause.retryAt) }
        : null,
    dailyLimit: MAIL_DAILY_LIMIT ? { most: MAIL_DAILY_LIMIT, sent } : null,
    goesToFiles: !SMTP_URL,
  };
}

/** Discards what is left of a mailing, and says how many mails will not go. */
export function stopMailing(site: Site, by: Named, id: string): Promise<number> {
  return site.db.write(async (trx) => {
    const mails = await trx
      .deleteFrom('outbox')
      .where('mailingId', '=', id)
      .where('dueAt', 'is not', null)
      .returning(['kind', 'mailingName', 'leasedUntil'])
      .execute();
    const [first] = mails;
    if (!first) throw refuse('mailing_over');
    // One that a worker holds is on its way already.
    const count = mails.filter(({ leasedUntil }) => (leasedUntil ?? 0) <= site.now()).length;
    await record(trx, site, 'mail.mailingStopped', {
      by,
      subject: { id, name: first.mailingName ?? '' },
      changes: [countOfMails(first.kind, count)],
    });
    return count;
  });
}
