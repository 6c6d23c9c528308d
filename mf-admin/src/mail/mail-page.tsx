import { PageHeading } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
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
      <PageHeading title={t('Mail')} lead={t('What waits to be sent, and what could not be.')} />
      <div className={styles.sections}>
        {!queue && !error && <SkeletonRows count={2} />}
        {!queue && error && (
          <LoadFailed prefix={t('Error fetching the queue:')} error={error} onRetry={refetch} />
        )}
        {queue && <MailTrouble queue={queue} />}
        {queue && <WaitingSection queue={queue} />}
        <FailedSection />
        <section className={styles.section} aria-label={t('Check that mail arrives')}>
          <h2>{t('Check that mail arrives')}</h2>
          <TestMailForm goesToFiles={queue?.goesToFiles ?? false} />
        </section>
      </div>
    </>
  );
}
