import { lockRows } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { currentRegistry } from '../releases/current-registry';
import { titleOf, type ModuleState } from '../releases/module-states';
import { wordLabel } from '../word-label';

interface Switch {
  eventId: string;
  name: string;
  isOn: boolean;
}

function requirePerEvent(module: ModuleState | undefined, name: string): void {
  if (!module) throw refuse('module_not_found', { name });
  if (!module.schema.perEvent) throw refuse('module_not_per_event', { name });
  if (!module.enabled) throw refuse('module_not_offered', { title: titleOf(module) });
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

/** Switching off always works, and leaves the module's records where they are. Gives its title. */
export async function switchForEvent(site: Site, by: Named, wanted: Switch): Promise<string> {
  const { eventId, name, isOn } = wanted;
  const module = (await currentRegistry(site)).find((other) => other.name === name);
  if (isOn) requirePerEvent(module, name);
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
  return wordLabel(titleOf(module ?? { name }));
}
