import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import type { HistoryAction } from '../platform-replies';
import { readModuleStates, type ModulePointers, type ModuleState } from './module-states';

const RELEASES_REMEMBERED = 50;

export interface Change {
  site: Site;
  trx: Transaction;
  revision: number;
  /** Every module as it was before this change. */
  modules: ModuleState[];
  /** The module being changed. What is assigned to it is saved. */
  module: ModulePointers;
  /** Adds a line to the module's history. */
  record: (action: HistoryAction, version: string) => void;
}

async function save(trx: Transaction, module: ModulePointers): Promise<void> {
  const columns = {
    enabled: Number(module.enabled),
    builtinVersion: module.builtinVersion ?? null,
    releases: JSON.stringify(module.releases.slice(0, RELEASES_REMEMBERED)),
    canaryVersion: module.canary?.version ?? null,
    canaryPercent: module.canary?.percent ?? 0,
  };
  await trx
    .insertInto('modules')
    .values({ name: module.name, ...columns })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(columns))
    .execute();
}

/**
 * The one way to change the registry. Changes take turns across all processes, so what `work`
 * checks still holds when it commits.
 */
export function changeModule<Result>(
  site: Site,
  { name, by }: { name: string; by: string },
  work: (change: Change) => Result | Promise<Result>,
): Promise<Result> {
  return site.db.write(async (trx) => {
    const { revision } = await trx
      .updateTable('registry')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .returning('revision')
      .executeTakeFirstOrThrow();
    const modules = await readModuleStates(site, trx);
    const module: ModulePointers = {
      name,
      enabled: true,
      builtinVersion: undefined,
      releases: [],
      canary: undefined,
      ...modules.find((other) => other.name === name),
    };

    const lines: { action: HistoryAction; version: string }[] = [];
    const record: Change['record'] = (action, version) => void lines.push({ action, version });
    const result = await work({ site, trx, revision, modules, module, record });

    if (lines.length > 0) {
      await save(trx, module);
      await trx
        .insertInto('moduleHistory')
        .values(lines.map((line, step) => ({ ...line, revision, step, name, by, at: site.now() })))
        .execute();
    }
    return result;
  });
}
