import {
  Button,
  Card,
  EmptyState,
  Pagination,
  Select,
  useListParams,
  type ClubEvent,
} from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { UserPlus, UserSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { SearchBox } from '../panel/search-box';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { useSearch } from '../panel/use-search';
import { AttendeeRow } from './attendee-row';
import { useAdminAttendeesQuery, type AttendeeFilter } from './attendees-api';
import styles from './attendees-section.module.css';
import { ExportButtons } from './export-buttons';
import { WalkInDialog } from './walk-in-dialog';

const FILTERS: Record<AttendeeFilter, string> = {
  all: 'All',
  arrived: 'Arrived',
  notArrived: 'Not arrived',
  walkIns: 'Walk-ins',
  waiting: 'Waiting',
};
const NOBODY: Record<AttendeeFilter, string> = {
  all: 'Nobody has registered yet.',
  arrived: 'Nobody has arrived yet.',
  notArrived: 'Nobody is still expected.',
  walkIns: 'There are no walk-ins.',
  waiting: 'Nobody is waiting.',
};
const LIVE = { pollingInterval: 15_000, skipPollingIfUnfocused: true, refetchOnFocus: true };

export function AttendeesSection({ event }: { event: ClubEvent }): ReactNode {
  const { filter, page, setFilter, setPage } = useListParams(FILTERS, 'all');
  const { typed, setTyped, q } = useSearch();
  const [adding, setAdding] = useState(false);
  const view = { eventId: event.id, filter, q, page };
  const { data, currentData, error, refetch } = useAdminAttendeesQuery(view, LIVE);
  const size = PAGE_SIZES.attendees;
  const pageCount = usePageCount({ page, setPage, total: data?.total, size });

  function showPeople(): ReactNode {
    if (error) {
      return (
        <div className={styles.inset}>
          <LoadFailed prefix="Error fetching attendees:" error={error} onRetry={refetch} />
        </div>
      );
    }
    if (!data) return <SkeletonRows count={8} />;
    if (data.total === 0) {
      return (
        <div className={styles.inset}>
          <EmptyState icon={<UserSearch />} title={q ? 'Nobody matches.' : NOBODY[filter]}>
            {q && 'Search by any part of a name, an email address or a phone number.'}
          </EmptyState>
        </div>
      );
    }
    return (
      <ul aria-label="Attendees" aria-busy={!currentData} className={styles.people}>
        {data.data.map((person) => (
          <AttendeeRow key={person.id} eventId={event.id} person={person} />
        ))}
      </ul>
    );
  }

  return (
    <>
      <Card flush className={styles.section}>
        <div className={styles.tools}>
          <SearchBox
            label="Search attendees"
            placeholder="Search by name, email or phone"

            value={typed}
            onChange={(text) => {
              setTyped(text);
              if (page > 1) setPage(1);
            }}
          />
          <Select label="Show" hideLabel value={filter} onChange={(e) => setFilter(e.target.value)}>
            {Object.entries(FILTERS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
                {data && ` (${data.counts[value as AttendeeFilter]})`}
              </option>
            ))}
          </Select>
          <Button disabled={!data} onClick={() => setAdding(true)}>
            <UserPlus aria-hidden />
            Add walk-in
          </Button>
        </div>
        <div className={styles.tools}>
          <p role="status">
            {data && `${data.counts.arrived} of ${data.counts.all} arrived`}
            {q && currentData && ` · ${currentData.total} found`}
          </p>
          <ExportButtons
            callFor={(format) =>
              request(`GET /events/{id}/attendees.${format}`, { path: { id: event.id } })
            }
            fileName={`${event.title} attendees`}
          />
        </div>
        {showPeople()}
      </Card>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {adding && data && (
        <WalkInDialog event={event} seats={data.seats} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
