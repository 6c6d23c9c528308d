import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import type { ModuleStatus } from '../platform-replies';
import { currentRegistry } from './current-registry';
import { followsBuiltin, liveVersionOf, versionOf, type ModulePointers } from './module-states';

const HISTORY_LENGTH = 200;

async function describeModule({ db }: Site, module: ModulePointers): Promise<ModuleStatus> {
  const { name, enabled, builtinVersion, canary } = module;
  const versions = await db.read
    .selectFrom('moduleVersions')
    .select(['version', 'publishedAt', 'publishedBy', 'size', 'loads', 'failures', 'failing'])
    .where('name', '=', name)
    .orderBy('revision', 'desc')
    .execute();
  const history = await db.read
    .selectFrom('moduleHistory')
    .select(['action', 'version', 'by', 'at'])
    .where('name', '=', name)
    .orderBy('revision', 'desc')
    .orderBy('step', 'desc')
    .limit(HISTORY_LENGTH)
    .execute();

  return {
    name,
    enabled,
    liveVersion: liveVersionOf(module),
    builtinVersion,
    followsBuiltin: followsBuiltin(module),
    rollbackVersion: versionOf(module, module.releases[1]),
    canary,
    versions: versions.map((row) => ({
      ...row,
      publishedAt: toIso(row.publishedAt),
      failing: row.failing === 1,
    })),
    history: history.map((row) => ({ ...row, at: toIso(row.at) })),
  };
}

export async function listModules(site: Site): Promise<ModuleStatus[]> {
  return Promise.all((await currentRegistry(site)).map((module) => describeModule(site, module)));
}
