import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { VersionReply } from '../platform-replies';
import { refuse } from '../refusals';
import type { Change } from './change-module';
import { liveVersionOf } from './module-states';
import { putForward } from './put-forward';

export function endCanary(
  { module, record }: Change,
  why: 'canary-stopped' | 'canary-failed',
): void {
  if (module.canary) record(why, module.canary.version);
  module.canary = undefined;
}

/** Starts a canary in place of any other, or changes its share. */
export async function startCanary(
  change: Change,
  manifest: ModuleManifest,
  percent: number,
): Promise<VersionReply> {
  const { module, record } = change;
  const { name, version } = manifest;
  if (version === liveVersionOf(module)) {
    throw refuse('version_already_live', { name, version });
  }

  await putForward(change, manifest);
  if (module.canary?.version !== version) endCanary(change, 'canary-stopped');
  module.canary = { version, percent };
  record('canary', version);
  const served = { name, version, percent };
  const message = module.enabled
    ? t('{name} {version} is served to {percent}% of visitors.', served)
    : t(
        '{name} {version} is served to {percent}% of visitors once an admin switches the module on.',
        served,
      );
  return { message, version };
}

export function stopCanary(change: Change): VersionReply {
  const { name, canary } = change.module;
  if (!canary) throw refuse('no_canary', { name });
  endCanary(change, 'canary-stopped');
  return {
    message: t('The canary of {name} {version} is stopped.', { name, version: canary.version }),
    version: canary.version,
  };
}
