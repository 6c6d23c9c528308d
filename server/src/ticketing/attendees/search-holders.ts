import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { SEARCHED, textMatches, type Spellings } from '../../accounts/users/person-search';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import type { EventRow } from '../events/tables';
import { presentHolderName } from '../tickets/find-tickets';
import { hasArrived } from './arrivals';
import type { AttendeeFilter } from './attendee-replies';
import { findHolders, IS_WALK_IN, type Holder } from './find-holders';

type Group = Exclude<AttendeeFilter, 'waiting'>;
type Named = Pick<Holder, 'id' | 'name'>;

/** The part of an event that a list is about. */
export interface Scope {
  event: EventRow;
  ticketTypeId?: string;
  sessionId?: string;
}

type Condition = RawBuilder<SqlBool>;

function groupsOf(db: Reader, { event, sessionId }: Scope): Record<Group, Condition> {
  const arrived = hasArrived(db, event, sessionId);
  return {
    all: sql`true`,
    arrived,
    notArrived: sql`not ${arrived}`,
    walkIns: sql`${IS_WALK_IN} = 1`,
  };
}

/** For tickets, places in line and applications alike. */
export const isWithin = ({ event, ticketTypeId }: Scope): Condition =>
  ticketTypeId
    ? sql`"eventId" = ${event.id} and "ticketTypeId" = ${ticketTypeId}`
    : sql`"eventId" = ${event.id}`;

// V8 compares plain letters here by itself, where an `Intl.Collator` would ask ICU each time.
const byName = (a: Named, b: Named): number =>
  a.name.localeCompare(b.name, 'en') || a.id.localeCompare(b.id, 'en');

export function countHolders(db: Reader, scope: Scope): Promise<Record<Group, number>> {
  const groups = groupsOf(db, scope);
  const countOf = (group: Group): RawBuilder<number> =>
    sql`${COUNT} filter (where ${groups[group]})`;
  return db
    .selectFrom('tickets')
    .select([countOf('all').as('all'), countOf('walkIns').as('walkIns')])
    .select([countOf('arrived').as('arrived'), countOf('notArrived').as('notArrived')])
    .where(isWithin(scope))
    .where('voidedAt', 'is', null)
    .executeTakeFirstOrThrow();
}

/**
 * A page of a group's ticket holders who match every word, by name, and how many do. They are
 * searched and sorted here: the databases order text differently, and neither can fold a walk-in's name.
 */
export async function searchHolders(
  db: Reader,
  scope: Scope,
  { group, words, page }: { group: Group; words: Spellings[]; page: number },
): Promise<{ people: Holder[]; total: number }> {
  const holders = await db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .select(['tickets.id', presentHolderName.as('name')])
    .$if(words.length > 0, (query) =>
      query.select(['addedAs', SEARCHED.$castTo<string | null>().as('text')]),
    )
    .where(isWithin(scope))
    .where('voidedAt', 'is', null)
    .where(groupsOf(db, scope)[group])
    .execute();
  const found = holders
    .filter(({ name, text, addedAs }) => {
      if (words.length === 0) return true;
      // A search must not find what the list does not show.
      const shown = addedAs ? foldForSearch(`${name} ${addedAs}`) : text;
      return textMatches(shown ?? foldForSearch(name), words);
    })
    .sort(byName);

  const size = PAGE_SIZES.attendees;
  const ids = found.slice((page - 1) * size, page * size).map(({ id }) => id);
  return { people: await findHolders(db, scope.event, ids), total: found.length };
}
