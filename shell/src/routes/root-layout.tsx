import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { ErrorBoundary } from '../error-pages/error-boundary';
import ServerErrorPage from '../error-pages/server-error-page';
import { FloatingMenu } from '../menu/floating-menu';
import { OfflineSupport } from '../offline/offline-support';
import { useTakeOver } from '../opening/take-over';
import { ReleaseNotices } from '../releases/release-notices';
import { PageScroll } from './page-scroll';

/** What stays in place around every route. */
export function RootLayout(): ReactNode {
  useTakeOver();
  return (
    <>
      <PageScroll />
      <OfflineSupport />
      <ErrorBoundary fallback={() => <ServerErrorPage />}>
        <ReleaseNotices />
        <Outlet />
        <FloatingMenu />
      </ErrorBoundary>
    </>
  );
}
