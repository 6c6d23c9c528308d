import { ErrorState, SitePage, Spinner } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './page-states.module.css';

export function PageWaiting(): ReactNode {
  return (
    <div className={styles.waiting}>
      <Spinner />
    </div>
  );
}

interface PageFailedProps {
  nested: boolean;
  title?: string;
  message?: string;
}

/** Trying again reloads, which also picks up a mended release and drops any half-run code. */
export function PageFailed({
  nested,
  title = 'This page could not be loaded',
  message = 'Check your connection. If that is fine, the fault is in this page alone, and the rest of the site still works.',
}: PageFailedProps): ReactNode {
  const failure = <ErrorState title={title} message={message} onRetry={() => location.reload()} />;
  return nested ? failure : <SitePage>{failure}</SitePage>;
}
