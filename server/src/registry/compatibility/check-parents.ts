import { fullPathOf, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { RouteDeclaration } from '@foyer-club/shared/rules';
import type { Reason } from '../../core/refusals/wording';
import { servedVersionsOf, type ModuleState } from '../releases/module-states';
import { problem } from './problems';
import { isParentOf } from './route-patterns';

const holdsParent = (manifest: ModuleManifest | undefined, child: RouteDeclaration): boolean =>
  manifest?.routes.some((route) => isParentOf(route, child)) ?? false;

/** A parent counts only when every visitor has it, inside a canary and outside. */
const alwaysHoldsParent = (module: ModuleState, child: RouteDeclaration): boolean =>
  module.enabled &&
  holdsParent(module.live, child) &&
  servedVersionsOf(module).every((manifest) => holdsParent(manifest, child));

export function findMissingParents(candidate: ModuleManifest, others: ModuleState[]): Reason[] {
  return candidate.routes
    .filter((route) => route.parent !== undefined && !holdsParent(candidate, route))
    .filter((route) => !others.some((module) => alwaysHoldsParent(module, route)))
    .map((route) => problem('parent_missing', { path: fullPathOf(route), parent: route.parent }));
}

/** The routes of other modules that lose their parent when `candidate`, or nothing, replaces `live`. */
export function findTakenParents(
  live: ModuleManifest | undefined,
  candidate: ModuleManifest | undefined,
  others: ModuleManifest[],
): Reason[] {
  return others.flatMap(({ name, routes }) =>
    routes
      .filter((route) => holdsParent(live, route) && !holdsParent(candidate, route))
      .map((route) =>
        problem('parent_needed', { path: fullPathOf(route), parent: route.parent, name }),
      ),
  );
}
