import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import type { RouteObject } from 'react-router';
import { moduleRoute } from './module-route';
import { SHELL_ROUTES } from './shell-routes';

/** The shell's routes and every module's. A route whose parent is missing is left out. */
export function routeTableOf(modules: RegistryModule[]): RouteObject[] {
  const all = modules.flatMap((module) => module.routes.map((route) => ({ module, route })));
  const topmost = all.filter(({ route }) => !route.parent);
  return [...SHELL_ROUTES, ...topmost.map((declared) => moduleRoute(declared, all))];
}
