import { fullPathOf, type RegistryModule } from '@foyer-club/shared/internal/rules';
import type { Access, RouteDeclaration } from '@foyer-club/shared/rules';
import type { RouteObject } from 'react-router';
import { moduleComponent } from '../modules/module-component';
import { ModuleFailed } from '../modules/module-failed';
import { RequireAccess } from '../session/require-access';
import { isolatedPage } from './isolated-page';
import { PageWaiting } from './page-states';

/** What a module's route tells the shell outside React. */
export interface RouteHandle extends Declared {
  access: Access;
  preload: () => Promise<unknown>;
}

interface Declared {
  module: RegistryModule;
  route: RouteDeclaration<string>;
}

/** A route with those of `all` that are declared under it. */
export function moduleRoute({ module, route }: Declared, all: Declared[]): RouteObject {
  const Page = moduleComponent(module, route.component, <PageWaiting />);
  const handle: RouteHandle = { module, route, access: route.access, preload: Page.preload };
  const page = isolatedPage({
    Page,
    title: route.title,
    whenFailed: (error) => <ModuleFailed module={module} route={route} error={error} />,
  });
  const element = <RequireAccess route={route}>{page}</RequireAccess>;
  if (route.path === '') return { index: true, element, handle };

  const ownPath = fullPathOf(route).toLowerCase();
  const children = all
    .filter((child) => child.route.parent?.toLowerCase() === ownPath)
    .map((child) => moduleRoute(child, all));
  return { path: route.path, element, handle, children };
}
