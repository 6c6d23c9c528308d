import { fullPathOf, SHELL_PATHS, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { RouteDeclaration } from '@foyer-club/shared/rules';
import type { Reason } from '../../core/refusals/wording';
import type { Host } from './host';
import { problem, type RouteOwner } from './problems';
import { findMisspelling, pathsOverlap, routesClash, shapeOf } from './route-patterns';

function describeClash(path: string, owned: string, owner: RouteOwner): Reason {
  return shapeOf(path) === shapeOf(owned)
    ? problem('route_owned', { path, owner })
    : problem('route_overlaps', { path, owned, owner });
}

function findOwner(
  route: RouteDeclaration,
  host: Host,
  others: ModuleManifest[],
): Reason | undefined {
  const path = fullPathOf(route);
  const [clash] = [
    ...others.flatMap(({ name, routes }) =>
      routes
        .filter((other) => routesClash(route, other))
        .map((other) => ({ owned: fullPathOf(other), owner: { module: name } })),
    ),
    ...[
      ...Object.values(SHELL_PATHS).map((owned) => ({ owned, owner: 'shell' as const })),
      ...host.serverPaths.map((owned) => ({ owned, owner: 'server' as const })),
    ].filter(({ owned }) => pathsOverlap(path, owned)),
  ];
  return clash && describeClash(path, clash.owned, clash.owner);
}

function findRepeat(route: RouteDeclaration, earlier: RouteDeclaration[]): Reason | undefined {
  const path = fullPathOf(route);
  const isRepeated = earlier.some(
    (other) => shapeOf(fullPathOf(other)) === shapeOf(path) && routesClash(route, other),
  );
  return isRepeated ? problem('route_repeated', { path }) : undefined;
}

/** Every address has one owner: the server, the shell, or one module. */
export function checkRoutes(
  { routes }: ModuleManifest,
  host: Host,
  others: ModuleManifest[],
): Reason[] {
  return routes.flatMap(
    (route, index) =>
      findMisspelling(route) ??
      findRepeat(route, routes.slice(0, index)) ??
      findOwner(route, host, others) ??
      [],
  );
}
