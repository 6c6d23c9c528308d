import { PageHeading } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { FailedSection } from './failed-section';
import { LIVE, useAdminMailQueueQuery } from './mail-api';
import styles from './mail-page.module.css';
import { MailTrouble } from './mail-trouble';
import { TestMailForm } from './test-mail-form';
import { WaitingSection } from './waiting-section';

export default function MailPage(): ReactNode {
  const { data: queue, error, refetch } = useAdminMailQueueQuery(undefined, LIVE);
  return (
    <>
      <PageHeading title="Mail" lead="What waits to be sent, and what could not be." />
      <div className={styles.sections}>
        {!queue && !error && <SkeletonRows count={2} />}
        {!queue && error && (
          <LoadFailed prefix="Error fetching the queue:" error={error} onRetry={refetch} />
        )}
        {queue && <MailTrouble queue={queue} />}
        {queue && <WaitingSection queue={queue} />}
        <FailedSection />
        <section className={styles.section} aria-label="Check that mail arrives">
          <h2>Check that mail arrives</h2>
          <TestMailForm goesToFiles={queue?.goesToFiles ?? false} />
        </section>
      </div>
    </>
  );
}
