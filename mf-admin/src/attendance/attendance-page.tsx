import { ButtonLink, Select } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ScanLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHubEvent } from '../hub/hub-event';
import { TabHeading } from '../hub/tab-heading';
import { LoadFailed } from '../panel/load-failed';
import { RefreshFailed } from '../panel/refresh-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { Arrivals } from './arrivals';
import { useAdminAttendanceQuery } from './attendance-api';
import styles from './attendance-page.module.css';
import { Collectors } from './collectors';
import { Conflicts } from './conflicts';
import { nameSession, SessionFigures } from './session-figures';
import { Totals } from './totals';
import { WhoCame } from './who-came';

const LIVE = { pollingInterval: 5000, skipPollingIfUnfocused: true, refetchOnFocus: true };

export default function AttendancePage(): ReactNode {
  const { id: eventId, eventType } = useHubEvent();
  const [sessionId, setSessionId] = useState('');
  const query = useAdminAttendanceQuery({ eventId, sessionId: sessionId || undefined }, LIVE);
  const { currentData: attendance, error, fulfilledTimeStamp } = query;
  // The last reply's, so that choosing a session does not take the choice away while it loads.
  const { sessions, expected = 0 } = query.data ?? {};

  function figures(): ReactNode {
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
      <>
        {error && <RefreshFailed shown="figures" error={error} loadedAt={fulfilledTimeStamp} />}
        <Totals attendance={attendance} />
        {sessions && !sessionId ? (
          <SessionFigures sessions={sessions} expected={expected} />
        ) : (
          <Arrivals minutes={attendance.arrivals} />
        )}
        <div className={styles.pair}>
          <Conflicts conflicts={attendance.conflicts} sessions={sessions} />
          {attendance.collectors.length > 0 && <Collectors collectors={attendance.collectors} />}
        </div>
      </>
    );
  }

  return (
    <>
      <TabHeading title={t('Attendance')} lead={t('Who has come in, as it happens.')}>
        {eventType !== 'online' && (
          <ButtonLink to={`/qrScanner?event=${eventId}`}>
            <ScanLine aria-hidden />
            {t('Open the scanner')}
          </ButtonLink>
        )}
      </TabHeading>
      <div className={styles.sections}>
        {sessions && (
          <div className={styles.choice}>
            <Select
              label={t('Session')}
              value={sessionId}
              onChange={({ target }) => setSessionId(target.value)}
            >
              <option value="">{t('All sessions')}</option>
              {sessions.map((session) => (
                <option key={session.id} value={session.id} dir="auto">
                  {nameSession(session)}
                </option>
              ))}
            </Select>
          </div>
        )}
        {figures()}
        {sessions && expected > 0 && (
          <WhoCame eventId={eventId} sessions={sessions} expected={expected} />
        )}
      </div>
    </>
  );
}
