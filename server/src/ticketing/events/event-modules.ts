import type { Reader } from '../../core/database/open-database';

/** The names of the modules that are on for an event and for the site, or nothing if none is. */
type ModulesOf = (eventId: string) => string[] | undefined;

/** One query, however many events there are. */
export async function findModules(db: Reader, eventIds: string[]): Promise<ModulesOf> {
  if (eventIds.length === 0) return () => undefined;
  const rows = await db
    .selectFrom('eventModules')
    .innerJoin('modules', 'modules.name', 'eventModules.module')
    .select(['eventId', 'module'])
    .where('eventId', 'in', eventIds)
    .where('enabled', '=', 1)
    .execute();
  return (id) => {
    const names = rows.filter(({ eventId }) => eventId === id).map(({ module }) => module);
    return names.length > 0 ? names.sort() : undefined;
  };
}

export async function findModulesOf(db: Reader, eventId: string): Promise<string[] | undefined> {
  return (await findModules(db, [eventId]))(eventId);
}

export async function withModules<Shown extends { id: string }>(
  db: Reader,
  event: Shown,
): Promise<Shown> {
  return { ...event, modules: await findModulesOf(db, event.id) };
}

export async function eachWithModules<Shown extends { id: string }>(
  db: Reader,
  events: Shown[],
): Promise<Shown[]> {
  const modulesOf = await findModules(
    db,
    events.map(({ id }) => id),
  );
  return events.map((event) => ({ ...event, modules: modulesOf(event.id) }));
}
