import { posix } from 'node:path';
import { wordName } from '../../core/languages/stand-ins';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { findMisfit } from '../compatibility/find-problems';
import { countCrashes } from '../crashes/list-crashes';
import type { ModuleStatus } from '../platform-replies';
import { presentAwaited } from '../schema/awaited';
import { measureStored } from '../schema/measure-stored';
import { settingValuesOf } from '../schema/setting-values';
import { requireVersion } from '../versions/module-versions';
import { wordLabel } from '../word-label';
import { currentRegistry, type ServedModule } from './current-registry';
import { followsBuiltin, liveVersionOf, versionOf } from './module-states';

const HISTORY_LENGTH = 200;

async function describeModule(site: Site, module: ServedModule): Promise<ModuleStatus> {
  const { db } = site;
  const { name, enabled, builtinVersion, canary } = module;
  const liveVersion = liveVersionOf(module);
  const served = module.steps[0]?.version;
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
  const named = module.live ?? module.canaryManifest;

  return {
    name,
    title: named?.title && wordLabel(named.title),
    description: named?.description && wordLabel(named.description),
    enabled,
    isExtra: module.isExtra,
    isRemoved: module.isRemoved,
    schema: module.schema,
    awaited: module.awaited && presentAwaited(module.awaited),
    settings: settingValuesOf(module),
    stored: await measureStored(db.read, module),
    liveVersion,
    standInVersion: served === liveVersion ? undefined : served,
    builtinVersion,
    followsBuiltin: followsBuiltin(module),
    rollbackVersion: versionOf(module, module.releases[1]),
    canary,
    versions: await Promise.all(
      versions.map(async (row) => {
        const stored = await requireVersion(site, { name, version: row.version });
        const paths = stored.routes.map(({ parent, path }) => posix.join(parent ?? '', path));
        return {
          ...row,
          publishedAt: toIso(row.publishedAt),
          publishedBy: wordName(row.publishedBy),
          failing: row.failing === 1,
          pages: [...new Set(paths)],
          misfit: findMisfit(site, stored),
        };
      }),
    ),
    crashes: await countCrashes(site, name),
    history: history.map((row) => ({ ...row, by: wordName(row.by), at: toIso(row.at) })),
  };
}

export async function listModules(site: Site): Promise<ModuleStatus[]> {
  return Promise.all((await currentRegistry(site)).map((module) => describeModule(site, module)));
}
