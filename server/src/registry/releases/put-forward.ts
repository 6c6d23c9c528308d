import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { requireCompatible } from '../compatibility/find-problems';
import { isVersion } from '../versions/module-versions';
import type { Change } from './change-module';

/** Checks a version that a team chose to serve. One that was marked bad gets a fresh start. */
export async function putForward(
  { site, trx, modules }: Change,
  manifest: ModuleManifest,
): Promise<void> {
  requireCompatible(site, modules, manifest);
  const { name, version } = manifest;
  const wasMarked = await trx
    .updateTable('moduleVersions')
    .set({ failing: 0, rolledBack: 0 })
    .where(isVersion(manifest))
    .where((eb) => eb.or({ failing: 1, rolledBack: 1 }))
    .returning('version')
    .executeTakeFirst();
  if (wasMarked) {
    await trx
      .deleteFrom('moduleFailures')
      .where((eb) => eb.and({ name, version }))
      .execute();
  }
}
