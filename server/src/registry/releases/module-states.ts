import type {
  DataDeclaration,
  ModuleManifest,
  PlainValue,
} from '@foyer-club/shared/internal/rules';
import type { Label } from '@foyer-club/shared/rules';
import type { Reader } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import type { Rebuild } from '../records/tables';
import { yieldRoutes } from '../compatibility/yield-routes';
import type { Awaited } from '../schema/awaited';
import { BUILTIN } from '../versions/manifest-schema';
import { dropRemovedVersions, findVersion } from '../versions/module-versions';

/** All that can change about a module. */
export interface ModulePointers {
  name: string;
  enabled: boolean;
  builtinVersion: string | undefined;
  /** What is live, and then what was live before, newest first. Each is a version or `BUILTIN`. */
  releases: string[];
  canary: { version: string; percent: number } | undefined;
  /** The accepted declaration of its data, which holds whichever version is live. */
  schema: DataDeclaration;
  /** The `revision` of the version that `schema` last followed. An older one changes nothing. */
  schemaRevision: number;
  awaited: Awaited | undefined;
  /** What an admin has filled in. */
  settings: Record<string, PlainValue>;
  /** It ships with Foyer, but is served only once an admin switches it on. */
  isExtra: boolean;
  /** Its versions are gone, and only its data is left. */
  isRemoved: boolean;
  /** Its data is being deleted, and it must take no more until that is done. */
  isDeleting: boolean;
  /** Its records are catching up with `schema`, and nobody reads or writes them until they have. */
  rebuild: Rebuild | undefined;
}

export interface ModuleState extends ModulePointers {
  live: ModuleManifest | undefined;
  canaryManifest: ModuleManifest | undefined;
}

export const followsBuiltin = ({ releases }: ModulePointers): boolean => releases[0] === BUILTIN;

type Releases = Pick<ModulePointers, 'releases' | 'builtinVersion'>;

/** The version that an entry of `releases` stands for today. */
export const versionOf = (module: Releases, release?: string): string | undefined =>
  release === BUILTIN ? module.builtinVersion : release;

export const liveVersionOf = (module: Releases): string | undefined =>
  versionOf(module, module.releases[0]);

export interface Titled {
  name: string;
  live?: Pick<ModuleManifest, 'title'>;
}

/** What students and hosts know a module as. */
export const titleOf = ({ name, live }: Titled): Label => live?.title ?? name;

/** The versions that own routes: those which visitors get without asking. */
export const servedVersionsOf = ({
  enabled,
  live,
  canaryManifest,
}: ModuleState): ModuleManifest[] =>
  enabled ? [live, canaryManifest].filter((manifest) => manifest !== undefined) : [];

export async function readModuleStates(site: Site, db: Reader): Promise<ModuleState[]> {
  await dropRemovedVersions(site, db);
  const modules: ModuleState[] = [];
  for (const row of await db.selectFrom('modules').selectAll().execute()) {
    const { name, canaryVersion, canaryPercent } = row;
    const find = async (version: string | undefined): Promise<ModuleManifest | undefined> =>
      version === undefined ? undefined : findVersion(site, { name, version });
    const pointers: ModulePointers = {
      name,
      enabled: row.enabled === 1,
      builtinVersion: row.builtinVersion ?? undefined,
      releases: JSON.parse(row.releases) as string[],
      canary: canaryVersion ? { version: canaryVersion, percent: canaryPercent } : undefined,
      schema: JSON.parse(row.schema ?? '{}') as DataDeclaration,
      settings: JSON.parse(row.settings ?? '{}') as ModulePointers['settings'],
      schemaRevision: row.schemaRevision,
      awaited: row.awaited ? (JSON.parse(row.awaited) as Awaited) : undefined,
      isExtra: row.isExtra === 1,
      isRemoved: row.isRemoved === 1,
      isDeleting: row.isDeleting === 1,
      rebuild: row.rebuild ? (JSON.parse(row.rebuild) as Rebuild) : undefined,
    };
    const live = await find(liveVersionOf(pointers));
    modules.push({ ...pointers, live, canaryManifest: await find(pointers.canary?.version) });
  }

  const teams = modules.flatMap((module) =>
    servedVersionsOf(followsBuiltin(module) ? { ...module, live: undefined } : module),
  );
  for (const module of modules.filter(followsBuiltin)) {
    module.live &&= yieldRoutes(module.live, teams);
  }
  // Here, because the two databases sort dashes differently.
  return modules.sort((a, b) => (a.name < b.name ? -1 : 1));
}
