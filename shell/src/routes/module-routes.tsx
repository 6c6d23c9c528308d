import { fullPathOf, type RegistryModule } from '@foyer-club/shared/rules';
import type { RouteObject } from 'react-router';
import { moduleComponent } from '../modules/module-component';
import { ModuleFailed } from '../modules/module-failed';
import { RequireAccess } from '../session/require-access';
import { isolatedPage } from './isolated-page';
import { PageWaiting } from './page-states';

/** The routes that the registry declares under `parent`. One whose parent is missing is left out. */
export function moduleRoutes(modules: RegistryModule[], parent?: string): RouteObject[] {
  return modules.flatMap((module) =>
    module.routes
      .filter((route) => route.parent?.toLowerCase() === parent?.toLowerCase())
      .map((route): RouteObject => {
        const page = isolatedPage({
          Page: moduleComponent(module, route.component, <PageWaiting />),
          title: route.title,
          whenFailed: (error) => (
            <ModuleFailed module={module} error={error} nested={parent !== undefined} />
          ),
        });
        const element = <RequireAccess route={route}>{page}</RequireAccess>;
        return route.path === ''
          ? { index: true, element }
          : { path: route.path, element, children: moduleRoutes(modules, fullPathOf(route)) };
      }),
  );
}
