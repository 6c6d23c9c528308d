import { t } from '@foyer-club/shared/rules';
import type { Site } from '../../core/site';
import { findProblems } from '../compatibility/find-problems';
import { refuse } from '../refusals';
import { changeExisting, type ModuleRequest } from '../releases/change-existing';

export async function removeModule(
  site: Site,
  request: ModuleRequest,
  data: 'keep' | 'delete',
): Promise<string> {
  const { name } = request.params;
  await changeExisting(site, request, 'module.removed', ({ modules, module }) => {
    if (module.builtinVersion && (data === 'keep' || module.enabled)) {
      throw refuse('module_ships_with_foyer', { name });
    }
    const problems = findProblems(site, modules, name, undefined);
    if (problems.length > 0) throw refuse('module_cannot_go', { name, problems });
    module.enabled = false;
    module.isRemoved = !module.builtinVersion;
  });
  return t('{name} is removed. Its data is kept.', { name });
}
