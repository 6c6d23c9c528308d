import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { SEARCHED, textMatches, type Spellings } from '../../accounts/users/person-search';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { presentHolderName } from '../tickets/find-tickets';
import type { AttendeeFilter } from './attendee-replies';
import { findHolders, IS_WALK_IN, type Holder } from './find-holders';

type Group = Exclude<AttendeeFilter, 'waiting'>;
type Named = Pick<Holder, 'id' | 'name'>;

const GROUPS: Record<Group, RawBuilder<SqlBool>> = {
  all: sql`true`,
  arrived: sql`"checkInId" is not null`,
  notArrived: sql`"checkInId" is null`,
  walkIns: sql`${IS_WALK_IN} = 1`,
};

// V8 compares plain letters here by itself, where an `Intl.Collator` would ask ICU each time.
const byName = (a: Named, b: Named): number =>
  a.name.localeCompare(b.name, 'en') || a.id.localeCompare(b.id, 'en');

export function countHolders(db: Reader, eventId: string): Promise<Record<Group, number>> {
  const countOf = (group: Group): RawBuilder<number> =>
    sql`${COUNT} filter (where ${GROUPS[group]})`;
  return db
    .selectFrom('tickets')
    .select([countOf('all').as('all'), countOf('walkIns').as('walkIns')])
    .select([countOf('arrived').as('arrived'), countOf('notArrived').as('notArrived')])
    .where('eventId', '=', eventId)
    .where('voidedAt', 'is', null)
    .executeTakeFirstOrThrow();
}

/**
 * A page of a group's ticket holders who match every word, by name, and how many do. They are
 * searched and sorted here: the databases order text differently, and neither can fold a walk-in's name.
 */
export async function searchHolders(
  db: Reader,
  { eventId, group }: { eventId: string; group: Group },
  words: Spellings[],
  page: number,
): Promise<{ people: Holder[]; total: number }> {
  const holders = await db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .select(['tickets.id', presentHolderName.as('name')])
    .$if(words.length > 0, (query) => query.select(SEARCHED.$castTo<string | null>().as('text')))
    .where('eventId', '=', eventId)
    .where('voidedAt', 'is', null)
    .where(GROUPS[group])
    .execute();
  const found = holders
    .filter(
      ({ name, text }) => words.length === 0 || textMatches(text ?? foldForSearch(name), words),
    )
    .sort(byName);

  const size = PAGE_SIZES.attendees;
  const ids = found.slice((page - 1) * size, page * size).map(({ id }) => id);
  return { people: await findHolders(db, ids), total: found.length };
}
