import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Named } from '../journal/named';
import { record } from '../journal/record';
import type { Site } from '../site';
import { toIso } from '../to-iso';
import { countOfMails, describeMail } from './describe-mails';
import { wordFailure } from './outbox';
import { endPause } from './pause';

const failedMail = z
  .object({
    id: z.string(),
    kind: z.string(),
    recipient: z.string(),
    cause: z.string(),
    attempts: z.int(),
    retrying: z.boolean().describe('False once the server has given up.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'FailedMail' });

export const failedMailPage = z
  .object({ data: z.array(failedMail), total: z.int() })
  .meta({ id: 'FailedMailPage' });

export async function listFailedMail(
  site: Site,
  page: number,
): Promise<z.infer<typeof failedMailPage>> {
  const failed = site.db.read.selectFrom('outbox').where('lastError', 'is not', null);
  const [rows, { total }] = await Promise.all([
    failed
      .selectAll()
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .limit(PAGE_SIZES.failedMails)
      .offset((page - 1) * PAGE_SIZES.failedMails)
      .execute(),
    failed.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow(),
  ]);
  const data = rows.map(({ id, kind, recipient, attempts, ...row }) => ({
    id,
    kind,
    recipient,
    attempts,
    cause: wordFailure(row.lastError ?? ''),
    retrying: row.dueAt !== null,
    createdAt: toIso(row.createdAt),
  }));
  return { data, total };
}

/** Leaves out a mail that a worker is sending this moment, which would otherwise go twice. */
const isFailedAndIdle = (site: Site): RawBuilder<SqlBool> =>
  sql`"lastError" is not null and coalesce("leasedUntil", 0) <= ${site.now()}`;

/** Makes one failed mail, or all of them, due now. Says how many that was. */
export function resendFailedMail(site: Site, by: Named, id?: string): Promise<number> {
  return site.db.write(async (trx) => {
    const all = trx
      .updateTable('outbox')
      .set({ dueAt: site.now(), lastError: null })
      .where(isFailedAndIdle(site));
    const mails = await (id === undefined ? all : all.where('id', '=', id))
      .returningAll()
      .execute();
    const [first] = mails;
    if (id === undefined) {
      const counts = new Map<string, number>();
      for (const { kind } of mails) counts.set(kind, (counts.get(kind) ?? 0) + 1);
      const changes = [...counts].map(([kind, count]) => countOfMails(kind, count));
      await record(trx, site, 'mail.allResent', {
        by,
        changes: first ? changes : [{ field: 'mails', count: 0 }],
      });
    } else if (first) {
      await record(trx, site, 'mail.resent', { by, ...(await describeMail(trx, first)) });
    }
    if (first) {
      await endPause(trx);
      await site.db.wakeUps.send(trx, 'mail');
    }
    return mails.length;
  });
}

export function discardFailedMail(site: Site, by: Named, id: string): Promise<boolean> {
  return site.db.write(async (trx) => {
    const mail = await trx
      .deleteFrom('outbox')
      .where('id', '=', id)
      .where(isFailedAndIdle(site))
      .returningAll()
      .executeTakeFirst();
    if (mail) await record(trx, site, 'mail.discarded', { by, ...(await describeMail(trx, mail)) });
    return mail !== undefined;
  });
}
