import { ErrorState, SitePage, Spinner } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { forgetAvoidedVersions } from '../modules/avoided-versions';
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

/** A reload also picks up a mended release, and drops any half-run code. */
function tryAgain(): void {
  forgetAvoidedVersions();
  location.reload();
}

export function PageFailed({
  nested,
  title = t('This page could not be loaded'),
  message = t(
    'Check your connection. If that is fine, the fault is in this page alone, and the rest of the site still works.',
  ),
}: PageFailedProps): ReactNode {
  const failure = <ErrorState title={title} message={message} onRetry={tryAgain} />;
  return nested ? failure : <SitePage>{failure}</SitePage>;
}
