import { t } from '@foyer-club/shared/rules';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Reader } from '../../core/database/open-database';
import { hasArrived } from '../attendees/arrivals';
import { givenSessionId } from '../attendees/chosen-session';
import { getType } from '../tickets/choose-type';
import { givenTypeId } from '../tickets/type-wish';
import type { EventRow } from '../events/tables';
import { holdersOf } from './holders';

const GROUPS = ['holders', 'arrived', 'notArrived', 'waiting', 'applicants', 'everybody'] as const;
type Group = (typeof GROUPS)[number];

export const audience = z.object({
  group: z
    .enum(GROUPS, {
      error: () =>
        t('The group must be holders, arrived, notArrived, waiting, applicants or everybody.'),
    })
    .default('holders')
    .describe('`applicants` are undecided. `everybody` is they, the holders and the waiting.'),
  ticketTypeId: givenTypeId.describe('Narrows the group to one type.'),
  sessionId: givenSessionId.describe('The session that `arrived` and `notArrived` are about.'),
});
export type Audience = z.output<typeof audience>;

/** Why somebody is written to. */
export type Addressee = { ticketId: string } | { userId: string; as: 'waiting' | 'applicants' };

const IS_SUBSCRIBED = sql<SqlBool>`users.id not in (select "userId" from unsubscribes)`;

/** Whom a message goes to, by address. Walk-ins and guests have none. */
export async function findAudience(
  db: Reader,
  event: EventRow,
  { group, ticketTypeId, sessionId }: Audience,
): Promise<Map<string, Addressee>> {
  const isOfType = ticketTypeId
    ? sql<SqlBool>`"ticketTypeId" = ${getType(event, ticketTypeId).id}`
    : sql<SqlBool>`true`;
  const includes = (...parts: Group[]): boolean => group === 'everybody' || parts.includes(group);
  const found = new Map<string, Addressee>();

  const isHere = sql<SqlBool>`"eventId" = ${event.id} and ${isOfType}`;
  const pending = db.selectFrom('applications').where('status', '=', 'pending');
  const unseated = [
    ['applicants', pending.select('userId').where(isHere)],
    ['waiting', db.selectFrom('waitlist').select('userId').where(isHere)],
  ] as const;
  for (const [as, ids] of unseated.filter(([part]) => includes(part))) {
    const people = await db
      .selectFrom('users')
      .select(['id', 'email'])
      .where('id', 'in', ids)
      .where(IS_SUBSCRIBED)
      .execute();
    for (const { id, email } of people) found.set(email, { userId: id, as });
  }

  if (!includes('holders', 'arrived', 'notArrived')) return found;
  const holders = await holdersOf(db, event.id)
    .where(isOfType)
    // A count that left out somebody just added would tell their host that they had an account.
    .where((eb) => eb.or([IS_SUBSCRIBED, eb('tickets.source', '=', 'added')]))
    .$if(group === 'arrived', (query) => query.where(hasArrived(db, event, sessionId)))
    .$if(group === 'notArrived', (query) =>
      query.where((eb) => eb.not(hasArrived(db, event, sessionId))),
    )
    .execute();
  for (const { email, ticketId } of holders) found.set(email, { ticketId });
  return found;
}
