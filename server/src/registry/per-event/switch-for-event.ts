import { lockRows } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { currentRegistry } from '../releases/current-registry';

interface Switch {
  eventId: string;
  name: string;
  isOn: boolean;
}

async function requirePerEvent(site: Site, name: string): Promise<void> {
  const module = (await currentRegistry(site)).find((module) => module.name === name);
  if (!module) throw refuse('module_not_found', { name });
  if (!module.schema.perEvent) throw refuse('module_not_per_event', { name });
  if (!module.enabled) throw refuse('module_not_offered', { name });
}

/** Whether anything changed. */
async function store(trx: Transaction, { eventId, name, isOn }: Switch): Promise<boolean> {
  const change = isOn
    ? trx
        .insertInto('eventModules')
        .values({ eventId, module: name })
        .onConflict((conflict) => conflict.doNothing())
        .returning('module')
    : trx
        .deleteFrom('eventModules')
        .where('eventId', '=', eventId)
        .where('module', '=', name)
        .returning('module');
  return (await change.execute()).length > 0;
}

/** Switching off always works, and leaves the module's records where they are. */
export async function switchForEvent(site: Site, by: Named, wanted: Switch): Promise<void> {
  const { eventId, name, isOn } = wanted;
  if (isOn) await requirePerEvent(site, name);
  await site.db.write(async (trx) => {
    const { title } = await trx
      .selectFrom('events')
      .select('title')
      .where('id', '=', eventId)
      .where('deletedAt', 'is', null)
      .modifyEnd(lockRows(site.db))
      .executeTakeFirstOrThrow(() => refuse('module_event_gone'));
    if (!(await store(trx, wanted))) return;
    await record(trx, site, isOn ? 'event.moduleOn' : 'event.moduleOff', {
      by,
      subject: { id: eventId, name: title },
      changes: [{ field: 'module', to: name }],
    });
  });
}
