import { fullPathOf, type RegistryModule } from '@foyer-club/shared/rules';
import type { RouteObject } from 'react-router';
import { loadComponent } from '../modules/load-component';
import { RequireAccess } from '../session/require-access';
import { lazyPage } from './lazy-page';

/** The routes that the registry declares under `parent`. One whose parent is missing is left out. */
export function moduleRoutes(modules: RegistryModule[], parent?: string): RouteObject[] {
  return modules.flatMap((module) =>
    module.routes
      .filter((route) => route.parent?.toLowerCase() === parent?.toLowerCase())
      .map((route): RouteObject => {
        const page = lazyPage({
          load: () => loadComponent(module, route.component),
          title: route.title,
          nested: parent !== undefined,
        });
        const element = <RequireAccess route={route}>{page}</RequireAccess>;
        return route.path === ''
          ? { index: true, element }
          : { path: route.path, element, children: moduleRoutes(modules, fullPathOf(route)) };
      }),
  );
}
