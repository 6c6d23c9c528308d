import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { say, type Reason } from '../../core/refusals/wording';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { servedVersionsOf, type ModuleState } from '../releases/module-states';
import { checkContract } from './check-contract';
import { findMissingParents, findTakenParents } from './check-parents';
import { checkRoutes } from './check-routes';
import { hostOf } from './host';

/**
 * What would break if the module `name` were served as `candidate`, or not at all. Everything that
 * puts a version in front of anybody asks this.
 */
export function findProblems(
  site: Site,
  modules: ModuleState[],
  name: string,
  candidate: ModuleManifest | undefined,
): Reason[] {
  const host = hostOf(site);
  const own = modules.find((module) => module.name === name);
  const others = modules.filter((module) => module !== own);
  const served = others.flatMap(servedVersionsOf);

  const taken = findTakenParents(own?.enabled ? own.live : undefined, candidate, served);
  if (!candidate) return taken;
  return [
    ...checkContract(candidate, host),
    ...checkRoutes(candidate, host, served),
    ...findMissingParents(candidate, others),
    ...taken,
  ];
}

/** Why a stored version cannot run in this release's shell, as can happen after an upgrade. */
export function findMisfit(site: Site, manifest: ModuleManifest): string | undefined {
  return checkContract(manifest, hostOf(site)).map(say).join(' ') || undefined;
}

export function requireCompatible(
  site: Site,
  modules: ModuleState[],
  candidate: ModuleManifest,
): void {
  const { name, version } = candidate;
  const problems = findProblems(site, modules, name, candidate);
  if (problems.length > 0) throw refuse('version_incompatible', { name, version, problems });
}
