import { Providers, type createStore } from '@foyer-club/shared/host';
import type { BootData } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router';
import { ErrorBoundary } from './error-pages/error-boundary';
import ServerErrorPage from './error-pages/server-error-page';
import { FloatingMenu } from './menu/floating-menu';
import { SlotFill } from './modules/slot-fill';
import { OfflineSupport } from './offline/offline-support';
import { ReleaseNotices } from './releases/release-notices';
import type { RouteTable } from './routes/route-table';
import { ScrollToTop } from './routes/scroll-to-top';
import { SiteRoutes } from './routes/site-routes';

interface AppProps {
  boot: BootData;
  routesAt: RouteTable;
  store: ReturnType<typeof createStore>;
}

export function App({ boot, routesAt, store }: AppProps): ReactNode {
  return (
    <Providers store={store} platform={{ ...boot, SlotFill }}>
      {/* Without transitions, a log-out's change of address and of session land in one render. */}
      <BrowserRouter useTransitions={false}>
        <ScrollToTop />
        <OfflineSupport />
        <ErrorBoundary fallback={() => <ServerErrorPage />}>
          <ReleaseNotices />
          <SiteRoutes routesAt={routesAt} />
          <FloatingMenu />
        </ErrorBoundary>
      </BrowserRouter>
    </Providers>
  );
}
