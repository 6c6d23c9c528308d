import {
  ButtonLink,
  PageHeading,
  readFailure,
  skipToken,
  useClub,
  useSearchParams,
} from '@foyer-club/shared';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListPath } from '../events/list/from-list';
import { NoSuchEvent } from '../events/no-such-event';
import { LoadFailed } from '../panel/load-failed';
import { RefreshFailed } from '../panel/refresh-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { Arrivals } from './arrivals';
import { useAdminAttendanceQuery } from './attendance-api';
import styles from './attendance-page.module.css';
import { Collectors } from './collectors';
import { Conflicts } from './conflicts';
import { Totals } from './totals';

const LIVE = { pollingInterval: 5000, skipPollingIfUnfocused: true, refetchOnFocus: true };

export default function AttendancePage(): ReactNode {
  const id = useSearchParams()[0].get('id');
  const { timeZone } = useClub();
  const listPath = useListPath();
  const query = useAdminAttendanceQuery(id || skipToken, LIVE);
  const { currentData: attendance, error, fulfilledTimeStamp } = query;

  function content(): ReactNode {
    if (!id || readFailure(error, '').status === 404) return <NoSuchEvent />;
    if (!attendance && error) {
      return (
        <LoadFailed
          prefix={t('Error fetching attendance:')}
          error={error}
          onRetry={query.refetch}
        />
      );
    }
    if (!attendance) return <SkeletonRows count={8} />;
    return (
      <div className={styles.sections}>
        {error && <RefreshFailed shown="figures" error={error} loadedAt={fulfilledTimeStamp} />}
        <Totals attendance={attendance} />
        <Arrivals minutes={attendance.arrivals} />
        <div className={styles.pair}>
          <Conflicts conflicts={attendance.conflicts} />
          {attendance.collectors.length > 0 && <Collectors collectors={attendance.collectors} />}
        </div>
      </div>
    );
  }

  return (
    <>
      <PageHeading
        title={t('Attendance')}
        lead={
          attendance ? (
            <>
              <bdi>{attendance.title}</bdi> · <bdi>{formatEventTime(attendance, timeZone)}</bdi>
            </>
          ) : (
            t('Who has come in, as it happens.')
          )
        }
        actions={
          <ButtonLink to={listPath} variant="secondary">
            <ArrowLeft aria-hidden />
            {t('All Events')}
          </ButtonLink>
        }
      />
      {content()}
    </>
  );
}
