import { fullPathOf, SHELL_PATHS, type RegistryModule } from '@foyer-club/shared/internal/rules';
import type { RouteDeclaration } from '@foyer-club/shared/rules';

export interface RouteMatch {
  module: RegistryModule;
  route: RouteDeclaration<string>;
  params: Record<string, string>;
}

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

/** Matches as the browser's router does: in any letter case, with `:params` and a final `*`. */
function matchPath(pattern: string, pathname: string): RouteMatch['params'] | undefined {
  const wanted = segmentsOf(pattern);
  const given = segmentsOf(pathname);
  const params: RouteMatch['params'] = {};
  for (const [index, part] of wanted.entries()) {
    if (part === '*') return params;
    const segment = given[index];
    if (segment === undefined) return undefined;
    if (part.startsWith(':')) params[part.slice(1)] = segment;
    else if (part.toLowerCase() !== segment.toLowerCase()) return undefined;
  }
  return wanted.length === given.length ? params : undefined;
}

function looseness({ route, params }: RouteMatch): number {
  return (
    Object.keys(params).length +
    (route.path.endsWith('*') ? 100 : 0) -
    (route.path === '' ? 0.5 : 0)
  );
}

/** The module route that the shell will show for a path. Its params are still percent-encoded. */
export function matchModuleRoute(
  modules: RegistryModule[],
  pathname: string,
): RouteMatch | undefined {
  const matches = modules.flatMap((module) =>
    module.routes.flatMap((route) => {
      const params = matchPath(fullPathOf(route), pathname);
      return params ? [{ module, route, params }] : [];
    }),
  );
  return matches.sort((a, b) => looseness(a) - looseness(b))[0];
}

export function isShellPath(pathname: string): boolean {
  return Object.values(SHELL_PATHS).some((path) => matchPath(path, pathname));
}
