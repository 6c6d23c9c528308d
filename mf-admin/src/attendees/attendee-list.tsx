import { EmptyState, Pagination, type Attendee, type ClubEvent } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { RefreshFailed } from '../panel/refresh-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { AttendeeActions } from './attendee-actions';
import { AttendeeRow } from './attendee-row';
import {
  LIVE,
  useAdminAttendeesQuery,
  type AttendeeFilter,
  type AttendeeView,
} from './attendees-api';
import { ExportButtons } from './export-buttons';
import styles from './people.module.css';
import { useSteadyRows } from './use-steady-rows';
import { WaiterActions } from './waiter-actions';

const nobody = (): Record<AttendeeFilter, string> => ({
  all: t('Nobody has registered yet.'),
  arrived: t('Nobody has arrived yet.'),
  notArrived: t('Nobody is still expected.'),
  walkIns: t('There are no walk-ins.'),
  waiting: t('Nobody is waiting.'),
});

interface AttendeeListProps {
  event: ClubEvent;
  view: AttendeeView;
  setPage: (page: number) => void;
  onSeat: (waiter: Attendee) => void;
}

export function AttendeeList({ event, view, setPage, onSeat }: AttendeeListProps): ReactNode {
  const { filter, q, page, ticketTypeId, sessionId } = view;
  const query = useAdminAttendeesQuery(view, LIVE);
  const { data, currentData, error } = query;
  const steady = useSteadyRows(JSON.stringify(view), data?.data);
  const size = PAGE_SIZES.attendees;
  // A last page that has only held rows left stays open too.
  const isAllHeld = currentData?.data.length === 0 && steady.rows.length > 0;
  const total = isAllHeld ? page * size : data?.total;
  const pageCount = usePageCount({ page, setPage, total, size });

  function showPeople(): ReactNode {
    if (error && !currentData) {
      return (
        <div className={styles.inset}>
          <LoadFailed
            prefix={t('Error fetching attendees:')}
            error={error}
            onRetry={query.refetch}
          />
        </div>
      );
    }
    if (!data) return <SkeletonRows count={8} />;
    if (data.total === 0 && !isAllHeld) {
      const title = q || ticketTypeId ? t('Nobody matches.') : nobody()[filter];
      return (
        <div className={styles.inset}>
          <EmptyState icon={<UserSearch />} title={title}>
            {q && t('Search by any part of a name, an email address or a phone number.')}
          </EmptyState>
        </div>
      );
    }
    return (
      <ul aria-label={t('Attendees')} aria-busy={!currentData} className={styles.people}>
        {steady.rows.map((person) => (
          <AttendeeRow key={person.id} event={event} person={person} sessionId={sessionId}>
            {person.ticket ? (
              <AttendeeActions
                event={event}
                person={person}
                sessionId={sessionId}
                steady={steady}
              />
            ) : (
              <WaiterActions event={event} person={person} onSeat={() => onSeat(person)} />
            )}
          </AttendeeRow>
        ))}
      </ul>
    );
  }

  return (
    <>
      <div className={styles.tools}>
        <p role="status">
          {data &&
            t('{arrived} of {all} arrived', { arrived: data.counts.arrived, all: data.counts.all })}
          {q && currentData && ` · ${t('{total} found', { total: currentData.total })}`}
        </p>
        <ExportButtons
          callFor={(format) =>
            request(`GET /events/{id}/attendees.${format}`, { path: { id: event.id } })
          }
          fileName={t('{title} attendees', { title: event.title })}
        />
      </div>
      {showPeople()}
      <div className={styles.foot}>
        {/* Below the rows, so that it moves none of them. */}
        {error && currentData && (
          <RefreshFailed shown="rows" error={error} loadedAt={query.fulfilledTimeStamp} />
        )}
        <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      </div>
    </>
  );
}
