import { usePageTitle } from '@foyer-club/shared/internal';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from '../error-pages/error-boundary';
import { PageWaiting } from './page-states';

interface PageSource {
  Page: ComponentType;
  title?: string | (() => string);
  whenFailed: (error: unknown) => ReactNode;
}

function Title({ text }: { text: string | undefined }): ReactNode {
  usePageTitle(text);
  return null;
}

/** A route's page, kept from taking anything else down with it. */
export function isolatedPage({ Page, title, whenFailed }: PageSource): ReactNode {
  // A component type of its own, so that React never reuses a failed boundary for another route.
  function RoutePage(): ReactNode {
    return (
      <ErrorBoundary fallback={whenFailed}>
        <Title text={typeof title === 'function' ? title() : title} />
        <Suspense fallback={<PageWaiting />}>
          <Page />
        </Suspense>
      </ErrorBoundary>
    );
  }
  return <RoutePage />;
}
