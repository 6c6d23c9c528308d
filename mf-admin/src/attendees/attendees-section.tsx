import {
  Button,
  Card,
  EmptyState,
  Pagination,
  Select,
  useListParams,
  type ClubEvent,
  type Attendee,
} from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { formatDigits } from '@foyer-club/shared/internal/rules';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { UserPlus, UserSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { RefreshFailed } from '../panel/refresh-failed';
import { SearchBox } from '../panel/search-box';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { useSearch } from '../panel/use-search';
import { AttendeeActions } from './attendee-actions';
import { AttendeeRow } from './attendee-row';
import { useAdminAttendeesQuery, type AttendeeFilter } from './attendees-api';
import styles from './attendees-section.module.css';
import { ExportButtons } from './export-buttons';
import { useSteadyRows } from './use-steady-rows';
import { WaiterActions } from './waiter-actions';
import { WalkInDialog } from './walk-in-dialog';

const filters = (): Record<AttendeeFilter, string> => ({
  all: t('All'),
  arrived: t('Arrived'),
  notArrived: t('Not arrived'),
  walkIns: t('Walk-ins'),
  waiting: t('Waiting'),
});
const nobody = (): Record<AttendeeFilter, string> => ({
  all: t('Nobody has registered yet.'),
  arrived: t('Nobody has arrived yet.'),
  notArrived: t('Nobody is still expected.'),
  walkIns: t('There are no walk-ins.'),
  waiting: t('Nobody is waiting.'),
});
const LIVE = { pollingInterval: 15_000, skipPollingIfUnfocused: true, refetchOnFocus: true };

export function AttendeesSection({ event }: { event: ClubEvent }): ReactNode {
  const { filter, page, setFilter, setPage } = useListParams(filters(), 'all');
  const { typed, setTyped, q } = useSearch();
  const [walkIn, setWalkIn] = useState<{ waiter?: Attendee }>();
  const view = { eventId: event.id, filter, q, page };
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
      return (
        <div className={styles.inset}>
          <EmptyState icon={<UserSearch />} title={q ? t('Nobody matches.') : nobody()[filter]}>
            {q && t('Search by any part of a name, an email address or a phone number.')}
          </EmptyState>
        </div>
      );
    }
    return (
      <ul aria-label={t('Attendees')} aria-busy={!currentData} className={styles.people}>
        {steady.rows.map((person) => (
          <AttendeeRow key={person.id} person={person}>
            {person.ticket ? (
              <AttendeeActions event={event} person={person} steady={steady} />
            ) : (
              <WaiterActions
                event={event}
                person={person}
                onSeat={() => setWalkIn({ waiter: person })}
              />
            )}
          </AttendeeRow>
        ))}
      </ul>
    );
  }

  return (
    <>
      <Card flush className={styles.section}>
        <div className={styles.tools}>
          <SearchBox
            label={t('Search attendees')}
            placeholder={t('Search by name, email or phone')}

            value={typed}
            onChange={(text) => {
              setTyped(text);
              if (page > 1) setPage(1);
            }}
          />
          <Select
            label={t('Show')}
            hideLabel
            value={filter}
            onChange={(e) => setFilter(e.target.value)}
          >
            {Object.entries(filters()).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
                {data && ` (${formatDigits(data.counts[value as AttendeeFilter])})`}
              </option>
            ))}
          </Select>
          <Button disabled={!data} onClick={() => setWalkIn({})}>
            <UserPlus aria-hidden />
            {t('Add walk-in')}
          </Button>
        </div>
        <div className={styles.tools}>
          <p role="status">
            {data &&
              t('{arrived} of {all} arrived', {
                arrived: data.counts.arrived,
                all: data.counts.all,
              })}
            {q && currentData && ` · ${t('{total} found', { total: currentData.total })}`}
          </p>
          <ExportButtons
            callFor={(format) =>
              request(`GET /events/{id}/attendees.${format}`, { path: { id: event.id } })
            }
            fileName={t('{title} attendees', { title: event.title }).replace(/[\u2068\u2069]/g, '')}
          />
        </div>
        {showPeople()}
      </Card>
      {/* Below the rows, so that it moves none of them. */}
      {error && currentData && (
        <RefreshFailed shown="rows" error={error} loadedAt={query.fulfilledTimeStamp} />
      )}
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {walkIn && data && (
        <WalkInDialog
          event={event}
          seats={data.seats}
          {...walkIn}
          onClose={() => setWalkIn(undefined)}
        />
      )}
    </>
  );
}
