import type { Transaction } from '../../core/database/open-database';

export async function clearEventModules(trx: Transaction, eventId: string): Promise<void> {
  await trx.deleteFrom('eventModules').where('eventId', '=', eventId).execute();
}

/** Leaves out a module that is off for the site, since the host cannot see that the original has it. */
export async function copyEventModules(
  trx: Transaction,
  originalId: string,
  eventId: string,
): Promise<void> {
  const rows = await trx
    .selectFrom('eventModules')
    .innerJoin('modules', 'modules.name', 'eventModules.module')
    .select('module')
    .where('eventId', '=', originalId)
    .where('enabled', '=', 1)
    .execute();
  if (rows.length === 0) return;
  await trx
    .insertInto('eventModules')
    .values(rows.map(({ module }) => ({ eventId, module })))
    .execute();
}

export async function clearModuleEvents(trx: Transaction, module: string): Promise<void> {
  await trx.deleteFrom('eventModules').where('module', '=', module).execute();
}
