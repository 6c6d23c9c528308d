import { t } from '@foyer-club/shared/rules';
import type { Site } from '../../core/site';
import { findProblems } from '../compatibility/find-problems';
import { forgetCrashes } from '../crashes/store-crashes';
import { clearModuleEvents } from '../per-event/follow-events';
import { refuse } from '../refusals';
import { changeExisting, type ModuleRequest } from '../releases/change-existing';
import type { Change } from '../releases/change-module';
import { forgetReleases } from '../releases/forget-releases';
import { forgetFailures } from '../reports/forget-failures';
import { revokeTokensOf } from '../tokens/revoke-tokens';
import { forgetVersions } from '../versions/forget-versions';
import { fileKeyOf, type StoredVersion } from '../versions/module-versions';
import { deleteData } from './delete-data';

/** Takes away all of a team's module but its data, and gives the versions that it had. */
async function takeAway(change: Change): Promise<StoredVersion[]> {
  const { site, trx, modules, module } = change;
  const { name } = module;
  const problems = findProblems(site, modules, name, undefined);
  if (problems.length > 0) throw refuse('module_cannot_go', { name, problems });

  const versions = await forgetVersions(trx, name);
  for (const version of versions) await forgetFailures(trx, version);
  await forgetCrashes(trx, name);
  await revokeTokensOf(trx, name);
  await forgetReleases(change);
  return versions;
}

/** A module that ships with Foyer stays, and can only lose its data. */
export async function removeModule(
  site: Site,
  request: ModuleRequest,
  data: 'keep' | 'delete',
): Promise<string> {
  const { name } = request.params;
  const kind = data === 'keep' ? 'module.removed' : 'module.deleted';
  const { versions, stays } = await changeExisting(site, request, kind, async (change) => {
    const { trx, module } = change;
    const stays = module.builtinVersion !== undefined;
    if (stays && (data === 'keep' || module.enabled)) {
      throw refuse('module_ships_with_foyer', { name });
    }
    if (module.isDeleting && data === 'keep') throw refuse('module_being_deleted', { name });
    module.isDeleting = data === 'delete';
    await clearModuleEvents(trx, name);
    return { stays, versions: stays ? [] : await takeAway(change) };
  });

  // The daily sweep removes any that stay behind.
  for (const version of versions) {
    await Promise.allSettled(
      version.files.map((file) => site.files.remove(fileKeyOf(version, file))),
    );
  }
  if (data === 'keep') return t('{name} is removed. Its data is kept.', { name });
  await deleteData(site, name);
  return stays
    ? t('The data of {name} is deleted.', { name })
    : t('{name} is removed, and its data is deleted.', { name });
}
