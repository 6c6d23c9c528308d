import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import type { RouteObject } from 'react-router';
import { moduleRoute, type Declared } from './module-route';
import { SHELL_ROUTES } from './shell-routes';

/** The routes that may match a path. A route is the same object each time, so its page is kept. */
export type RouteTable = (pathname: string) => RouteObject[];

const sectionOf = (path: string): string => path.split('/')[1]?.toLowerCase() ?? '';

function decode(pathname: string): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}

/** `/`, with whatever is under it, and a path that starts with a `:param` or `*` lead anywhere. */
const leadsTo = (section: string, path: string): boolean =>
  sectionOf(path) === section || /^\/([:*]|$)/.test(path);

/**
 * The router compiles a pattern for each route that it tries, on every match. So it is given only
 * the section that the path is in, and a site's other modules cost a page next to nothing.
 * A route whose parent is missing is left out.
 */
export function routeTableOf(modules: RegistryModule[]): RouteTable {
  const all = modules.flatMap((module) => module.routes.map((route) => ({ module, route })));
  const built = new Map<Declared, RouteObject>();

  function build(declared: Declared): RouteObject {
    const route = built.get(declared) ?? moduleRoute(declared, all);
    built.set(declared, route);
    return route;
  }

  return (pathname) => {
    const section = sectionOf(decode(pathname));
    const near = all.filter(({ route }) => !route.parent && leadsTo(section, route.path));
    return [...SHELL_ROUTES, ...near.map(build)];
  };
}
