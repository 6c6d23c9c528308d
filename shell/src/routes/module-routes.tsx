import { fullPathOf, type Access, type RegistryModule } from '@foyer-club/shared/rules';
import type { RouteObject } from 'react-router';
import { moduleComponent } from '../modules/module-component';
import { ModuleFailed } from '../modules/module-failed';
import { RequireAccess } from '../session/require-access';
import { isolatedPage } from './isolated-page';
import { PageWaiting } from './page-states';

/** What a module's route tells the shell outside React. */
export interface RouteHandle {
  access: Access;
  preload: () => Promise<unknown>;
}

/** The routes that the registry declares under `parent`. One whose parent is missing is left out. */
export function moduleRoutes(modules: RegistryModule[], parent?: string): RouteObject[] {
  return modules.flatMap((module) =>
    module.routes
      .filter((route) => route.parent?.toLowerCase() === parent?.toLowerCase())
      .map((route): RouteObject => {
        const Page = moduleComponent(module, route.component, <PageWaiting />);
        const handle: RouteHandle = { access: route.access, preload: Page.preload };
        const page = isolatedPage({
          Page,
          title: route.title,
          whenFailed: (error) => (
            <ModuleFailed module={module} error={error} nested={parent !== undefined} />
          ),
        });
        const element = <RequireAccess route={route}>{page}</RequireAccess>;
        return route.path === ''
          ? { index: true, element, handle }
          : {
              path: route.path,
              element,
              handle,
              children: moduleRoutes(modules, fullPathOf(route)),
            };
      }),
  );
}
