import type { RegistryModule } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useRoutes, type RouteObject } from 'react-router';
import { moduleRoutes } from './module-routes';
import { SHELL_ROUTES } from './shell-routes';

export function routesOf(modules: RegistryModule[]): RouteObject[] {
  return [...SHELL_ROUTES, ...moduleRoutes(modules)];
}

export function SiteRoutes({ routes }: { routes: RouteObject[] }): ReactNode {
  return useRoutes(routes);
}
