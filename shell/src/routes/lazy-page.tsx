import { usePageTitle } from '@foyer-club/shared';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from '../error-pages/error-boundary';
import { onDemand } from '../modules/on-demand';
import { PageFailed, PageWaiting } from './page-states';

interface PageSource {
  load: () => Promise<ComponentType>;
  title?: string;
  /** Whether another route's layout is already around the page. */
  nested?: boolean;
}

export function Title({ text }: { text: string | undefined }): ReactNode {
  usePageTitle(text);
  return null;
}

/** A route's page: fetched on its first visit, and kept from taking anything else down with it. */
export function lazyPage({ load, title, nested = false }: PageSource): ReactNode {
  const waiting = <PageWaiting />;
  const Page = onDemand(load, waiting);

  // A component type of its own, so that React never reuses a failed boundary for another route.
  function RoutePage(): ReactNode {
    return (
      <ErrorBoundary fallback={<PageFailed nested={nested} />}>
        <Title text={title} />
        <Suspense fallback={waiting}>
          <Page />
        </Suspense>
      </ErrorBoundary>
    );
  }
  return <RoutePage />;
}
