import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useHubEvent } from '../hub/hub-event';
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
  const query = useAdminAttendanceQuery(useHubEvent().id, LIVE);
  const { currentData: attendance, error, fulfilledTimeStamp } = query;

  if (!attendance && error) {
    return (
      <LoadFailed prefix={t('Error fetching attendance:')} error={error} onRetry={query.refetch} />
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
