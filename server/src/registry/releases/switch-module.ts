import { t } from '@foyer-club/shared/rules';
import { findProblems } from '../compatibility/find-problems';
import { refuse } from '../refusals';
import { requireVersion } from '../versions/module-versions';
import type { Change } from './change-module';
import { liveVersionOf } from './module-states';

/** A module that is off gives up its routes, so switching it on is checked like a release. */
export async function switchModule(
  { site, modules, module, record }: Change,
  enabled: boolean,
): Promise<string> {
  const { name } = module;
  const position = enabled ? 'on' : 'off';
  if (module.isDeleting && enabled) throw refuse('module_being_deleted', { name });
  if (module.isRemoved && enabled) throw refuse('module_removed', { name });
  if (module.enabled !== enabled) {
    const versions = [liveVersionOf(module), module.canary?.version].filter(
      (version) => version !== undefined,
    );
    const candidates = enabled
      ? await Promise.all(versions.map((version) => requireVersion(site, { name, version })))
      : [undefined];
    const problems = candidates.flatMap((candidate) =>
      findProblems(site, modules, name, candidate),
    );
    if (problems.length > 0) throw refuse('module_cannot_switch', { name, enabled, problems });
    module.enabled = enabled;
    record(`switch-${position}`, versions[0] ?? '');
  }
  return enabled ? t('{name} is switched on.', { name }) : t('{name} is switched off.', { name });
}
