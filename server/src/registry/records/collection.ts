import {
  defaultOwnerReaders,
  outlivesOwner,
  type CollectionDeclaration,
  type DataDeclaration,
  type FieldDeclaration,
  type Who,
} from '@foyer-club/shared/internal/rules';
import { lockRows } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import { onceEach } from '../../core/once-each';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { currentRegistry } from '../releases/current-registry';
import {
  liveVersionOf,
  titleOf,
  type ModulePointers,
  type Titled,
} from '../releases/module-states';
import type { ModuleRow } from '../releases/tables';
import { findVersion } from '../versions/module-versions';
import { refuse } from './refusals';

/** What a module's records are held to. */
export type DataModule = Titled &
  Pick<ModulePointers, 'enabled' | 'schema' | 'settings' | 'rebuild'>;

export interface CollectionPath {
  module: string;
  collection: string;
}

export interface RecordPath extends CollectionPath {
  id: string;
}

/** A declared collection. Its names are in maps, since callers choose what is looked up. */
export interface Collection extends Omit<CollectionDeclaration, 'fields'> {
  module: DataModule;
  name: string;
  fields: Map<string, FieldDeclaration>;
  readOwner: readonly Who[];
  outlivesOwner: boolean;
  eventField: string | undefined;
  /** Its `record` fields, and the collection that each names. */
  links: { field: string; of: string }[];
}

function describe(module: DataModule, name: string, declared: CollectionDeclaration): Collection {
  const fields = Object.entries(declared.fields);
  return {
    ...declared,
    module,
    name,
    fields: new Map(fields),
    readOwner: declared.readOwner ?? defaultOwnerReaders(Object.values(declared.fields)),
    outlivesOwner: outlivesOwner(declared),
    eventField: fields.find(([, { type }]) => type === 'event')?.[0],
    links: fields.flatMap(([field, kind]) =>
      kind.type === 'record' ? { field, of: kind.of } : [],
    ),
  };
}

export const collectionsOf = onceEach(
  (module: DataModule): Map<string, Collection> =>
    new Map(
      Object.entries(module.schema.collections ?? {}).map(([name, declared]) => [
        name,
        describe(module, name, declared),
      ]),
    ),
);

/** Admins still read and delete the records of a module that is off, but nobody writes them. */
export const seesWhileOff = (person: Person | undefined): boolean => person?.role === 'admin';

/** The collection that a path names. `evenIfOff` is for those who see it while its module is off. */
export function collectionAt(
  module: DataModule | undefined,
  path: CollectionPath,
  evenIfOff = false,
): Collection {
  if (module && !module.enabled && !evenIfOff)
    throw refuse('module_off', { title: titleOf(module) });
  const collection = module && collectionsOf(module).get(path.collection);
  if (!collection) throw refuse('collection_not_found', path);
  if (module.rebuild) throw refuse('module_rebuilding', { title: titleOf(module) });
  return collection;
}

/** For a read. A write takes its collection from `lockModule`. */
export async function findCollection(
  site: Site,
  path: CollectionPath,
  evenIfOff = false,
): Promise<Collection> {
  const module = (await currentRegistry(site)).find(({ name }) => name === path.module);
  return collectionAt(module, path, evenIfOff);
}

const DATA_COLUMNS = ['name', 'enabled', 'schema', 'settings', 'rebuild'] as const;

const toDataModule = (row: Pick<ModuleRow, (typeof DATA_COLUMNS)[number]>): DataModule => ({
  name: row.name,
  enabled: row.enabled === 1,
  schema: JSON.parse(row.schema ?? '{}') as DataDeclaration,
  settings: JSON.parse(row.settings ?? '{}') as DataModule['settings'],
  rebuild: row.rebuild ? (JSON.parse(row.rebuild) as DataModule['rebuild']) : undefined,
});

export const readDataModules = async (db: Reader): Promise<DataModule[]> =>
  (await db.selectFrom('modules').select(DATA_COLUMNS).orderBy('name').execute()).map(toDataModule);

/**
 * Every write of a module's records, and every change of the module, holds this lock. So what one
 * checks (the schema, `unique`, `limit`, a link) still holds when it commits, in any process.
 */
export async function lockModule(
  trx: Transaction,
  site: Site,
  name: string,
): Promise<DataModule | undefined> {
  const row = await trx
    .selectFrom('modules')
    .select([...DATA_COLUMNS, 'releases', 'builtinVersion'])
    .where('name', '=', name)
    .modifyEnd(lockRows(site.db))
    .executeTakeFirst();
  if (!row) return undefined;
  const version = liveVersionOf({
    releases: JSON.parse(row.releases) as string[],
    builtinVersion: row.builtinVersion ?? undefined,
  });
  const live = version ? await findVersion(site, { name, version }, trx) : undefined;
  return { ...toDataModule(row), live };
}
