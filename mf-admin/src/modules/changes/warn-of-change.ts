import type { ModuleStatus, ModuleVersion } from '@foyer-club/shared';
import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { PlainChange } from './describe-change';

type Intent = PlainChange | { kind: 'canary'; version: string };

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
    .map((path) => (path === '/' ? t('the home page') : t('{path}', { path })));

  return [
    after?.failing &&
      t('{version} is marked Failing: it has failed for at least three signed-in people.', {
        version: after.version,
      }),
    lost.length > 0 &&
      t('Visitors will no longer find {pages}.', {
        pages: new Intl.ListFormat(currentLanguage().locale).format(lost),
      }),
  ]
    .filter(Boolean)
    .join(' ');
}
