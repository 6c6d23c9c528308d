import {
  EventCardSkeleton,
  PagedGrid,
  PageHeading,
  useListEventsQuery,
  useListParams,
  type ClubEvent,
  type EventStatus,
} from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { AddEventLink } from '../add-event-link';
import { JustCreated } from '../form/just-created';
import { AdminEventCard } from './admin-event-card';
import { DeleteEventDialog } from './delete-event-dialog';
import { NoEvents } from './no-events';

const filters = (): Record<EventStatus, string> => ({
  all: t('All'),
  open: t('Open', { context: 'events' }),
  closed: t('Closed', { context: 'events' }),
});
const size = PAGE_SIZES.adminEvents;

export default function AllEventsPage(): ReactNode {
  const { filter: status, page, setFilter, setPage } = useListParams(filters(), 'open');
  const { data, currentData, isError, error, refetch } = useListEventsQuery({ page, size, status });
  const [toDelete, setToDelete] = useState<ClubEvent>();

  function showList(): ReactNode {
    if (isError) {
      return (
        <LoadFailed prefix={t('Error fetching events data:')} error={error} onRetry={refetch} />
      );
    }
    if (currentData?.total === 0) {
      return <NoEvents status={status} onShowAll={() => setFilter('all')} />;
    }
    return (
      <>
        <h2 className="visually-hidden">{t('Events')}</h2>
        <PagedGrid
          page={page}
          pageCount={Math.ceil((data?.total ?? 0) / size)}
          onPageChange={setPage}
          loading={!currentData}
        >
          {currentData?.data.map((event) => (
            <AdminEventCard key={event.id} event={event} onDelete={() => setToDelete(event)} />
          )) ?? Array.from({ length: size }, (_, index) => <EventCardSkeleton key={index} />)}
        </PagedGrid>
      </>
    );
  }

  const actions = (
    <>
      <FilterSelect label={t('Filter')} filters={filters()} value={status} onChange={setFilter} />
      <AddEventLink />
    </>
  );

  return (
    <>
      <PageHeading title={t('All Events')} actions={actions} />
      <JustCreated />
      {showList()}
      {toDelete && <DeleteEventDialog event={toDelete} onClose={() => setToDelete(undefined)} />}
    </>
  );
}
