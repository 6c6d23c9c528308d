import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { requireCompatible } from '../compatibility/find-problems';
import { forgetFailures } from '../reports/forget-failures';
import { clearMarks } from '../versions/mark-version';
import type { Change } from './change-module';

/** Checks a version that a team chose to serve. One that was marked bad gets a fresh start. */
export async function putForward(
  { site, trx, modules }: Change,
  manifest: ModuleManifest,
): Promise<void> {
  requireCompatible(site, modules, manifest);
  if (await clearMarks(trx, manifest)) await forgetFailures(trx, manifest);
}
