import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { accountMatches, type Spellings } from '../../accounts/users/person-search';
import type { Reader } from '../../core/database/open-database';
import { position } from '../waitlist/find-places';
import { DETAILS, type Person } from './find-holders';

export interface Waiter extends Person {
  position: number;
}

/** A page of the people in an event's line who match every word, and how many do. */
export async function findWaiting(
  db: Reader,
  event: { id: string; waiting: number },
  { words, ticketTypeId, page }: { words: Spellings[]; ticketTypeId?: string; page: number },
): Promise<{ people: Waiter[]; total: number }> {
  const line = db.selectFrom('waitlist').where('eventId', '=', event.id);
  const withPeople = line.innerJoin('users', 'users.id', 'waitlist.userId');
  const size = PAGE_SIZES.attendees;
  const before = (page - 1) * size;

  if (words.length === 0 && !ticketTypeId) {
    const turns = line.select('turn').orderBy('turn').limit(size).offset(before);
    const rows = await withPeople
      .select(['users.id', 'name', 'answers', 'ticketTypeId', ...DETAILS])
      .where('turn', 'in', turns)
      .orderBy('turn')
      .execute();
    const people = rows.map((row, index) => ({ ...row, position: before + index + 1 }));
    return { people, total: event.waiting };
  }

  // Given a join, PostgreSQL would search every account before it asked who is in line.
  const matches = await line
    .select('turn')
    .$if(Boolean(ticketTypeId), (query) => query.where('ticketTypeId', '=', ticketTypeId ?? ''))
    .where((eb) =>
      eb
        .selectFrom('users')
        .select(accountMatches(words).as('matches'))
        .whereRef('users.id', '=', 'waitlist.userId')
        .$asScalar(),
    )
    .orderBy('turn')
    .execute();
  const turns = matches.slice(before, before + size).map(({ turn }) => turn);
  if (turns.length === 0) return { people: [], total: matches.length };
  const people = await withPeople
    .select(['users.id', 'name', 'answers', 'ticketTypeId', ...DETAILS, position])
    .where('turn', 'in', turns)
    .orderBy('turn')
    .execute();
  return { people, total: matches.length };
}
