import { isDeepStrictEqual } from 'node:util';
import { afterCommit } from '../../core/database/after-commit';
import type { Transaction } from '../../core/database/open-database';
import { listChanges } from '../../core/journal/changes';
import type { AuditedKind } from '../../core/journal/kinds';
import { type Named, unlessDeleted } from '../../core/journal/named';
import { record as recordInJournal } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { HistoryAction } from '../platform-replies';
import { lockModule } from '../records/collection';
import { followSchema } from '../records/follow-schema';
import { finishRebuild, REBUILD_FAILED } from './finish-rebuild';
import {
  liveVersionOf,
  readModuleStates,
  type ModulePointers,
  type ModuleState,
} from './module-states';
import type { ModuleRow } from './tables';

const RELEASES_REMEMBERED = 50;

export interface Change {
  site: Site;
  trx: Transaction;
  revision: number;
  /** Whom the module's history names for it. */
  by: Required<Named>;
  /** Every module as it was before this change. */
  modules: ModuleState[];
  /** The module being changed. What is assigned to it is saved. */
  module: ModulePointers;
  /** Adds a line to the module's history. */
  record: (action: HistoryAction, version: string) => void;
}

export interface Changer {
  name: string;
  by: Named;
  /** For the journal, unless the site makes the change by itself. */
  entry?: { kind: AuditedKind; by: Named };
}

const FIELDS = ['enabled', 'builtinVersion', 'releases', 'canaryVersion', 'canaryPercent'] as const;

function columnsOf(module: ModulePointers): Omit<ModuleRow, 'name'> {
  return {
    enabled: Number(module.enabled),
    builtinVersion: module.builtinVersion ?? null,
    releases: JSON.stringify(module.releases.slice(0, RELEASES_REMEMBERED)),
    canaryVersion: module.canary?.version ?? null,
    canaryPercent: module.canary?.percent ?? 0,
    schema: JSON.stringify(module.schema),
    settings: JSON.stringify(module.settings),
    schemaRevision: module.schemaRevision,
    awaited: module.awaited ? JSON.stringify(module.awaited) : null,
    isExtra: Number(module.isExtra),
    isRemoved: Number(module.isRemoved),
    isDeleting: Number(module.isDeleting),
    rebuild: module.rebuild ? JSON.stringify(module.rebuild) : null,
  };
}

async function save(trx: Transaction, module: ModulePointers): Promise<void> {
  const { collections, settings } = module.schema;
  // Of a removed module only its data is remembered.
  if (module.isRemoved && !module.isDeleting && !collections && !settings) {
    await trx.deleteFrom('modules').where('name', '=', module.name).execute();
    return;
  }
  const columns = columnsOf(module);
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
  { name, entry, ...changer }: Changer,
  work: (change: Change) => Result | Promise<Result>,
): Promise<Result> {
  return site.db.write(async (trx) => {
    const by = await unlessDeleted(trx, site, changer.by);
    const { revision } = await trx
      .updateTable('registry')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .returning('revision')
      .executeTakeFirstOrThrow();
    const locked = await lockModule(trx, site, name);
    const modules = await readModuleStates(site, trx);
    const module: ModulePointers = {
      name,
      enabled: true,
      builtinVersion: undefined,
      releases: [],
      canary: undefined,
      schema: {},
      schemaRevision: 0,
      awaited: undefined,
      settings: {},
      isExtra: false,
      isRemoved: false,
      isDeleting: false,
      rebuild: undefined,
      ...modules.find((other) => other.name === name),
    };

    const before = columnsOf(module);
    const { settings } = module;
    const from = liveVersionOf(module);
    const lines: { action: HistoryAction; version: string }[] = [];
    const record: Change['record'] = (action, version) => void lines.push({ action, version });
    const result = await work({ site, trx, revision, by, modules, module, record });

    const behind = await followSchema(trx, locked, module);
    if (behind.length > 0) {
      module.rebuild = {
        collections: [...new Set([...behind, ...(module.rebuild?.collections ?? [])])],
      };
      afterCommit(trx, () =>
        finishRebuild(site, name).catch((err: unknown) => site.log.error({ err }, REBUILD_FAILED)),
      );
    }
    if (lines.length > 0 || !isDeepStrictEqual(before, columnsOf(module))) await save(trx, module);
    if (lines.length > 0) {
      await trx
        .insertInto('moduleHistory')
        .values(
          lines.map((line, step) => ({
            ...line,
            revision,
            step,
            name,
            by: by.name,
            byId: by.id,
            at: site.now(),
          })),
        )
        .execute();
    }
    if (entry) {
      const to = liveVersionOf(module);
      await recordInJournal(trx, site, entry.kind, {
        by: entry.by,
        subject: { id: name, name: `${name} ${lines.at(-1)?.version ?? ''}`.trim() },
        changes: [
          ...(from === to ? [] : [{ field: 'liveVersion', from, to }]),
          ...listChanges(before, columnsOf(module), FIELDS),
          ...listChanges(
            settings,
            module.settings,
            Object.keys({ ...settings, ...module.settings }),
          ).map(({ field }) => ({ field })),
        ],
      });
    }
    return result;
  });
}
