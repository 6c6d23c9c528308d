import { usePlatform } from '@foyer-club/shared/host';
import { useMemo, type ReactNode } from 'react';
import { useRoutes } from 'react-router';
import { moduleRoutes } from './module-routes';
import { SHELL_ROUTES } from './shell-routes';

export function SiteRoutes(): ReactNode {
  const { modules } = usePlatform();
  return useRoutes(useMemo(() => [...SHELL_ROUTES, ...moduleRoutes(modules)], [modules]));
}
