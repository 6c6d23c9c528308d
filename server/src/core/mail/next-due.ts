import { sql } from 'kysely';
import { MINUTE } from '../durations';
import type { Site } from '../site';
import { readHolds } from './holds';
import { LEASE } from './outbox';
import { LONGEST_PAUSE } from './pause';
import { EVERY_URGENCY, URGENCIES, urgencyOf } from './urgency';

/** No mail is ever put off for this long, so a later time is from a clock that was since set back. */
const HORIZON = LONGEST_PAUSE + MINUTE;

interface Span {
  rank: number;
  first: number | null;
  last: number | null;
}

// Reads only the ends of the index, however long the queue is.
const SPANS = sql.join(
  EVERY_URGENCY.map((urgency) => {
    const rank = sql.lit(URGENCIES[urgency].rank);
    const waiting = sql`from outbox where urgent = ${rank} and "dueAt" is not null`;
    return sql`select ${rank} as "rank", (select min("dueAt") ${waiting}) as "first",
      (select max("dueAt") ${waiting}) as "last"`;
  }),
  sql` union all `,
);

async function bringForward(site: Site): Promise<void> {
  const now = site.now();
  await site.db.write(async (trx) => {
    const stranded = trx.updateTable('outbox').where('dueAt', '>', now + HORIZON);
    await stranded
      .where('leasedUntil', 'is not', null)
      .set({ dueAt: now + LEASE, leasedUntil: now + LEASE })
      .execute();
    await stranded.set({ dueAt: now }).execute();
  });
}

/** The milliseconds until some mail may go: none or fewer if one may now, Infinity if none waits. */
export async function timeToNextMail(site: Site): Promise<number> {
  const { rows } = await sql<Span>`${SPANS}`.execute(site.db.read);
  const spans = rows.filter(({ first }) => first !== null);
  if (spans.length === 0) return Infinity;
  if (spans.some(({ last }) => Number(last) > site.now() + HORIZON)) {
    await bringForward(site);
    return 0;
  }
  const { opensAt } = await readHolds(site.db.read, site);
  const times = spans.map(({ rank, first }) => Math.max(Number(first), opensAt(urgencyOf(rank))));
  return Math.min(...times) - site.now();
}
