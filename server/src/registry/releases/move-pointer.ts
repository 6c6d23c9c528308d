import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { refuse } from '../refusals';
import { requireVersion } from '../versions/module-versions';
import type { VersionReply } from '../platform-replies';
import { acceptSchema } from '../schema/accept-schema';
import { describeAwaited } from '../schema/awaited';
import { markVersion } from '../versions/mark-version';
import { endCanary } from './canary';
import type { Change } from './change-module';
import { liveVersionOf, versionOf, type ModulePointers } from './module-states';
import { putForward } from './put-forward';

function describeLive(module: ModulePointers, version: string): VersionReply {
  const { name, enabled } = module;
  const message = enabled
    ? t('{name} {version} is live.', { name, version })
    : t('{name} {version} goes live when an admin switches the module on.', { name, version });
  return { message: [message, describeAwaited(module)].join(' ').trim(), version };
}

/** Makes a version live. `pointer` is what to remember: the version, or that it is the built-in one. */
export async function release(
  change: Change,
  manifest: ModuleManifest,
  pointer = manifest.version,
): Promise<VersionReply> {
  const { module, record } = change;
  const { version } = manifest;
  // Asked twice, as by a retried CI job, it must not take two rollbacks to undo.
  if (module.releases[0] === pointer) {
    endCanary(change, 'canary-stopped');
    return describeLive(module, version);
  }

  await putForward(change, manifest);
  await acceptSchema(change, manifest);
  if (module.canary?.version === version) module.canary = undefined;
  endCanary(change, 'canary-stopped');
  module.releases = [pointer, ...module.releases];
  record('release', version);
  return describeLive(module, version);
}

/** Steps back to what was live before. With `from`, only if that version is still the live one. */
export async function rollBack(change: Change, from?: string): Promise<VersionReply> {
  const { site, trx, module, record } = change;
  const { name } = module;
  const [left, version] = [liveVersionOf(module), versionOf(module, module.releases[1])];
  // Every admin gets the same alarm, and two who both answer it must not go back twice.
  if (from !== undefined && from !== left) {
    throw refuse('version_no_longer_live', { name, version: from });
  }
  if (left === undefined || version === undefined) {
    throw refuse('no_earlier_release', { name });
  }

  await markVersion(trx, { name, version: left }, 'rolledBack');
  await putForward(change, await requireVersion(site, { name, version }));
  endCanary(change, 'canary-stopped');
  module.releases = module.releases.slice(1);
  record('rollback', version);
  return describeLive(module, version);
}
