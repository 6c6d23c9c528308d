import type { ModuleStatus, ModuleVersion } from '@foyer-club/shared';
import type { PlainChange } from './describe-change';

type Intent = PlainChange | { kind: 'canary'; version: string };

const list = new Intl.ListFormat('en-US');

/** The version that visitors have after a change, if the module is on. */
function versionAfter(module: ModuleStatus, intent: Intent): string | undefined {
  if ('version' in intent) return intent.version;
  if (intent.kind === 'switchOff') return undefined;
  if (intent.kind === 'rollback') return module.rollbackVersion;
  return intent.kind === 'followBuiltin' ? module.builtinVersion : module.liveVersion;
}

/** What a change would break for visitors, or nothing. */
export function warnOfChange(module: ModuleStatus, intent: Intent): string {
  const find = (wanted?: string): ModuleVersion | undefined =>
    module.versions.find(({ version }) => version === wanted);
  const before = find(module.standInVersion ?? module.liveVersion);
  const after = find(versionAfter(module, intent));
  const lost = (before?.pages ?? [])
    .filter((path) => module.enabled && !after?.pages.includes(path))
    .map((path) => (path === '/' ? 'the home page' : path));

  return [
    after?.failing &&
      `${after.version} is marked Failing: it has failed for at least three signed-in people.`,
    lost.length > 0 && `Visitors will no longer find ${list.format(lost)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
