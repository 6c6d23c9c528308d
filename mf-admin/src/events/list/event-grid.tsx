import {
  EventCardSkeleton,
  Pagination,
  useListEventsQuery,
  type ClubEvent,
} from '@foyer-club/shared';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { useEffect, type ReactNode } from 'react';
import { EventsFailed } from '../events-failed';
import { AdminEventCard } from './admin-event-card';
import styles from './event-grid.module.css';
import { NoEvents } from './no-events';
import { useListView } from './use-list-view';

const size = PAGE_SIZES.adminEvents;

/** One page of the events that the filter lets through. */
export function EventGrid({ onDelete }: { onDelete: (event: ClubEvent) => void }): ReactNode {
  const { status, page, setStatus, setPage } = useListView();
  const query = useListEventsQuery({ page, size, status });
  const { currentData, data, error, isFetching } = query;
  // The previous reply's count keeps the page buttons, and their focus, while the next page loads.
  const pageCount = Math.max(1, Math.ceil((data?.total ?? 0) / size));

  // After the last event of the last page is deleted, or from an old bookmark.
  const isPastTheEnd = currentData !== undefined && page > pageCount;
  useEffect(() => {
    if (isPastTheEnd && !isFetching) setPage(pageCount);
  }, [isPastTheEnd, isFetching, pageCount, setPage]);

  if (error && !isFetching) return <EventsFailed error={error} onRetry={query.refetch} />;
  const events = isPastTheEnd ? undefined : currentData?.data;
  if (events?.length === 0) return <NoEvents status={status} onShowAll={() => setStatus('all')} />;

  return (
    <>
      <h2 className="visually-hidden">Events</h2>
      <div className={styles.grid} aria-busy={!events}>
        {events?.map((event) => (
          <AdminEventCard key={event.id} event={event} onDelete={() => onDelete(event)} />
        )) ?? Array.from({ length: size }, (_, index) => <EventCardSkeleton key={index} />)}
      </div>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}
