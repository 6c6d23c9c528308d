import { fullPathOf, SHELL_PATHS, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { RouteDeclaration } from '@foyer-club/shared/rules';
import type { Host } from './host';
import { findMisspelling, pathsOverlap, routesClash, shapeOf } from './route-patterns';

function describeClash(path: string, owned: string, owner: string): string {
  return shapeOf(path) === shapeOf(owned)
    ? `The route ${path} belongs to ${owner}.`
    : `The route ${path} would take addresses from ${owned}, which belongs to ${owner}.`;
}

function findOwner(
  route: RouteDeclaration,
  host: Host,
  others: ModuleManifest[],
): string | undefined {
  const path = fullPathOf(route);
  const [clash] = [
    ...others.flatMap(({ name, routes }) =>
      routes
        .filter((other) => routesClash(route, other))
        .map((other) => ({ owned: fullPathOf(other), owner: name })),
    ),
    ...[
      ...Object.values(SHELL_PATHS).map((owned) => ({ owned, owner: 'the shell' })),
      ...host.serverPaths.map((owned) => ({ owned, owner: 'the server' })),
    ].filter(({ owned }) => pathsOverlap(path, owned)),
  ];
  return clash && describeClash(path, clash.owned, clash.owner);
}

function findRepeat(route: RouteDeclaration, earlier: RouteDeclaration[]): string | undefined {
  const path = fullPathOf(route);
  const isRepeated = earlier.some(
    (other) => shapeOf(fullPathOf(other)) === shapeOf(path) && routesClash(route, other),
  );
  return isRepeated ? `The route ${path} is declared twice.` : undefined;
}

/** Every address has one owner: the server, the shell, or one module. */
export function checkRoutes(
  { routes }: ModuleManifest,
  host: Host,
  others: ModuleManifest[],
): string[] {
  return routes.flatMap(
    (route, index) =>
      findMisspelling(route) ??
      findRepeat(route, routes.slice(0, index)) ??
      findOwner(route, host, others) ??
      [],
  );
}
