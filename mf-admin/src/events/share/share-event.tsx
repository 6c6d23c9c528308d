import { Card, readFailure, Skeleton } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { CopyField } from '../../panel/copy-field';
import { LoadFailed } from '../../panel/load-failed';
import { RefreshFailed } from '../../panel/refresh-failed';
import { NoSuchEvent } from '../no-such-event';
import { PosterStage } from './poster-stage';
import { useAdminEventSharingQuery } from './share-api';
import styles from './share-event.module.css';
import { Sources } from './sources';

/** All that passes an event on, and what each way has brought. It needs nothing of its page. */
export function ShareEvent({ eventId }: { eventId: string }): ReactNode {
  const query = useAdminEventSharingQuery(eventId, { refetchOnFocus: true });
  const { currentData: sharing, error, fulfilledTimeStamp } = query;

  if (readFailure(error, '').status === 404) return <NoSuchEvent />;
  if (!sharing) {
    return error ? (
      <LoadFailed prefix={t('Error fetching events data:')} error={error} onRetry={query.refetch} />
    ) : (
      <div role="status" aria-label={t('Loading the event')}>
        <Skeleton height="38rem" />
      </div>
    );
  }
  return (
    <div className={styles.share}>
      <div className={styles.side}>
        {error && <RefreshFailed shown="figures" error={error} loadedAt={fulfilledTimeStamp} />}
        <Card>
          <CopyField key={sharing.link} label={t('Link to share')} text={sharing.link} />
        </Card>
        <Sources registrations={sharing.registrations} />
      </div>
      <PosterStage sharing={sharing} />
    </div>
  );
}
