import type { ReactNode } from 'react';
import { useLocation, useRoutes } from 'react-router';
import type { RouteTable } from './route-table';

export function SiteRoutes({ routesAt }: { routesAt: RouteTable }): ReactNode {
  return useRoutes(routesAt(useLocation().pathname));
}
