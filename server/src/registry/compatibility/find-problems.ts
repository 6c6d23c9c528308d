import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { servedVersionsOf, type ModuleState } from '../releases/module-states';
import { checkContract } from './check-contract';
import { findMissingParents, findTakenParents } from './check-parents';
import { checkRoutes } from './check-routes';
import { hostOf } from './host';

const MOST_CAUSES_NAMED = 5;

/**
 * What would break if the module `name` were served as `candidate`, or not at all. Everything that
 * puts a version in front of anybody asks this.
 */
export function findProblems(
  site: Site,
  modules: ModuleState[],
  name: string,
  candidate: ModuleManifest | undefined,
): string[] {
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

/** Refuses when there are problems, with `outcome` and then their causes. */
export function refuseProblems(outcome: string, problems: string[]): void {
  const causes = [...new Set(problems)];
  if (causes.length === 0) return;
  const unnamed = causes.length - MOST_CAUSES_NAMED;
  const more = unnamed > 0 ? [`And ${unnamed} more.`] : [];
  throw new Refusal(400, [outcome, ...causes.slice(0, MOST_CAUSES_NAMED), ...more].join(' '));
}

export function requireCompatible(
  site: Site,
  modules: ModuleState[],
  candidate: ModuleManifest,
): void {
  const { name, version } = candidate;
  refuseProblems(`${name} ${version} was refused.`, findProblems(site, modules, name, candidate));
}
