// The databases order text differently, and neither can fold a walk-in's name. So a process keeps
// the events that it was last asked about in order, and catches up by revision as a door does.
import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { presentHolderName } from '../tickets/find-tickets';
import { IS_WALK_IN, SEARCHED } from './find-holders';

const MOST_EVENTS = 8;

/** As much of a valid ticket as it takes to sort, filter and search. */
export interface Entry {
  id: string;
  name: string;
  searchText: string;
  arrived: boolean;
  walkIn: boolean;
}

export interface Roster {
  revision: number;
  byId: Map<string, Entry>;
  inOrder: Entry[];
  arrived: number;
  walkIns: number;
}

interface Change extends Entry {
  revision: number;
  isVoid: boolean;
}

/** For each database, by event, the most recently read last. */
const kept = new WeakMap<Reader, Map<string, Roster>>();

// V8 compares plain letters here by itself, where an `Intl.Collator` would ask ICU each time.
const byName = (a: Entry, b: Entry): number =>
  a.name.localeCompare(b.name, 'en') || a.id.localeCompare(b.id, 'en');

function placeOf(entry: Entry, inOrder: Entry[]): number {
  // A first read brings every entry in order.
  const last = inOrder.at(-1);
  if (!last || byName(last, entry) < 0) return inOrder.length;

  let [low, high] = [0, inOrder.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = inOrder[middle];
    if (other && byName(other, entry) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

// A first read spends most of its time on making values, so it asks for few.
const [UNUSED, USED, VOID] = [0, 1, 2];
const STATE = sql<number>`case
  when "voidedAt" is not null then ${sql.lit(VOID)}
  when "checkInId" is not null then ${sql.lit(USED)} else ${sql.lit(UNUSED)}
end`;

async function readChanges(db: Reader, eventId: string, after: number): Promise<Change[]> {
  const rows = await db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .select([
      'tickets.id',
      'revision',
      STATE.as('state'),
      SEARCHED.$castTo<string | null>().as('searchText'),
    ])
    .select([presentHolderName.as('name'), IS_WALK_IN.as('walkIn')])
    .where('eventId', '=', eventId)
    .where('revision', '>', after)
    .execute();
  return rows.map(({ id, name, searchText, revision, state, walkIn }) => ({
    id,
    name,
    searchText: searchText ?? foldForSearch(name),
    arrived: state === USED,
    walkIn: Boolean(walkIn),
    revision,
    isVoid: state === VOID,
  }));
}

function count(roster: Roster, { arrived, walkIn }: Entry, amount: 1 | -1): void {
  if (arrived) roster.arrived += amount;
  if (walkIn) roster.walkIns += amount;
}

function apply(roster: Roster, changes: Change[]): void {
  const { byId, inOrder } = roster;
  // Another request may have caught up further in the meantime.
  const news = changes.filter(({ revision }) => revision > roster.revision).sort(byName);
  for (const change of news) {
    roster.revision = Math.max(roster.revision, change.revision);
    const before = byId.get(change.id);
    if (before) {
      inOrder.splice(placeOf(before, inOrder), 1);
      byId.delete(change.id);
      count(roster, before, -1);
    }
    if (change.isVoid) continue;
    inOrder.splice(placeOf(change, inOrder), 0, change);
    byId.set(change.id, change);
    count(roster, change, 1);
  }
}

function takeRoster(db: Reader, eventId: string, latest: number): Roster {
  const rosters = kept.get(db) ?? new Map<string, Roster>();
  const known = rosters.get(eventId);
  // One from the future comes from before the database was put back to an earlier state.
  const roster: Roster =
    known && known.revision <= latest
      ? known
      : { revision: 0, byId: new Map(), inOrder: [], arrived: 0, walkIns: 0 };
  rosters.delete(eventId);
  kept.set(db, rosters.set(eventId, roster));
  for (const id of [...rosters.keys()].slice(0, -MOST_EVENTS)) rosters.delete(id);
  return roster;
}

/** An event's valid tickets as they are now, by name. Later calls change it. */
export async function readRoster(db: Reader, eventId: string): Promise<Readonly<Roster>> {
  const { latest } = await db
    .selectFrom('tickets')
    .select(({ fn }) => fn.max<number | null>('revision').as('latest'))
    .where('eventId', '=', eventId)
    .executeTakeFirstOrThrow();
  const roster = takeRoster(db, eventId, latest ?? 0);
  if (roster.revision !== latest) apply(roster, await readChanges(db, eventId, roster.revision));
  return roster;
}
