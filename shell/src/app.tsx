import { Providers, type createStore } from '@foyer-club/shared/host';
import type { BootData } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { RouterProvider, type DataRouter, type RouteObject } from 'react-router';
import { HeaderAccount } from './menu/header-account';
import { SlotFill } from './modules/slot-fill';
import { RootLayout } from './routes/root-layout';
import { routeTableOf } from './routes/route-table';

interface AppProps {
  boot: BootData;
  router: DataRouter;
  store: ReturnType<typeof createStore>;
}

export function routesOf({ modules }: BootData): RouteObject[] {
  return [{ element: <RootLayout />, children: routeTableOf(modules) }];
}

/** The one tree, in the browser and on the server. */
export function App({ boot, router, store }: AppProps): ReactNode {
  return (
    <Providers store={store} platform={{ ...boot, SlotFill, HeaderAccount }}>
      {/* Without transitions, a log-out's change of address and of session land in one render. */}
      <RouterProvider router={router} useTransitions={false} />
    </Providers>
  );
}
