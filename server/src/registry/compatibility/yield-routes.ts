import { fullPathOf, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import { routesClash } from './route-patterns';

/** An upgrade never takes an address from a team: the built-in module goes without that page. */
export function yieldRoutes(builtin: ModuleManifest, teams: ModuleManifest[]): ModuleManifest {
  const claimed = teams.filter(({ name }) => name !== builtin.name).flatMap(({ routes }) => routes);
  const lost = builtin.routes.filter((route) => claimed.some((other) => routesClash(route, other)));
  if (lost.length === 0) return builtin;

  const stillLeadsHere = ({ path }: { path: string }): boolean =>
    !lost.some((route) => fullPathOf(route) === path);
  return {
    ...builtin,
    routes: builtin.routes.filter((route) => !lost.includes(route)),
    menu: builtin.menu.filter(stillLeadsHere),
    sideMenu: builtin.sideMenu.filter(stillLeadsHere),
  };
}
