// Records never reveal an event that their reader could not find.
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { readTogether } from '../../core/database/read-together';
import type { Tables } from '../../core/database/tables';
import { can } from '../../core/policies/can';
import { isListed, isPublished } from '../../core/policies/published-events';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { titleOf } from '../releases/module-states';
import { seesWhileOff, type Collection, type DataModule } from './collection';
import { all, isAmong, not, some, toSql, type Condition } from './conditions';
import { refuse } from './refusals';
import { owns, type Known } from './rules';
import { mayHaveEvents, type Standing } from './standing';
import type { RecordRow } from './tables';

/** An event that is not deleted. */
export interface RecordEvent {
  id: string;
  isPublished: SqlBool | null;
  /** Whether the module is on for it. */
  isOn: SqlBool;
}

const isOn = ({ name, schema }: DataModule): Condition =>
  !schema.perEvent ||
  sql`exists (select 1 from "eventModules" where "eventId" = events.id and module = ${name})`;

// People choose times in whole seconds, and readers of one second can then share a query.
const thisSecond = (site: Site): number => site.now() - (site.now() % 1000);

export function selectEvents(
  db: Reader,
  site: Site,
  module: DataModule,
  ids: string[],
): SelectQueryBuilder<Tables, 'events', RecordEvent> {
  return db
    .selectFrom('events')
    .select(['id', isPublished(thisSecond(site)).as('isPublished'), toSql(isOn(module)).as('isOn')])
    .where(toSql(isAmong('id', ids)))
    .where('deletedAt', 'is', null);
}

export async function findEvent(
  site: Site,
  module: DataModule,
  id: string,
): Promise<RecordEvent | undefined> {
  return (await readTogether(site, selectEvents(site.db.read, site, module, [id])))[0];
}

/** The titles of these records' events, by id. */
export async function findEventTitles(
  db: Reader,
  rows: RecordRow[],
): Promise<Map<string | null, string>> {
  const ids = [...new Set(rows.flatMap(({ eventId }) => eventId ?? []))];
  if (ids.length === 0) return new Map();
  const events = await db
    .selectFrom('events')
    .select(['id', 'title'])
    .where('id', 'in', ids)
    .execute();
  return new Map(events.map(({ id, title }) => [id, title]));
}

/** Whether somebody who knows its id can open it. */
export const mayFind = (
  person: Person | undefined,
  event: RecordEvent | undefined,
): event is RecordEvent =>
  !!event && (!!event.isPublished || can(person, 'event:manage', { eventId: event.id }));

export function checkOn(module: DataModule, event: RecordEvent, evenIfOff = false): void {
  if (!event.isOn && !evenIfOff) throw refuse('module_off_for_event', { title: titleOf(module) });
}

/** For a read that names its event. */
export async function checkNamedEvent(
  site: Site,
  module: DataModule,
  person: Person | undefined,
  { eventId, evenIfOff }: { eventId: string; evenIfOff: boolean },
): Promise<void> {
  const event = await findEvent(site, module, eventId);
  if (!mayFind(person, event)) throw refuse('record_event_not_found');
  checkOn(module, event, evenIfOff);
}

/** For a read across events. `namesRecord` says that it asks for the records which link to one. */
export function isOfFindableEvent(
  site: Site,
  collection: Collection,
  standing: Standing,
  { namesRecord, ...known }: Known & { namesRecord: boolean },
): Condition {
  if (known.eventId !== undefined || !mayHaveEvents(collection)) return true;
  const { person, holder, host } = standing;
  const served = all(sql`"deletedAt" is null`, seesWhileOff(person) || isOn(collection.module));
  // By the events that it is not at, which are few. Even a deleted one keeps its row.
  const isAt = (events: Condition): Condition =>
    sql`"eventId" not in (select id from events where ${toSql(not(all(served, events)))})`;

  const now = thisSecond(site);
  const tied = [...holder, ...(person?.duties ?? []).map(({ eventId }) => eventId)];
  const findable = some(
    can(person, 'event:manage'),
    isListed(now),
    all(isPublished(now), namesRecord || isAmong('id', tied)),
    isAmong('id', host),
  );
  return some(
    sql`"eventId" is null`,
    isAt(findable),
    all(owns(standing, known), isAt(isPublished(now))),
  );
}
