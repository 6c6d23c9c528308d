import {
  EmptyState,
  ErrorState,
  EventCard,
  EventCardSkeleton,
  PagedGrid,
  readFailure,
  useListEventsQuery,
  type EventStatus,
} from '@foyer-club/shared';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { CalendarSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardLink } from './card-link';

const size = PAGE_SIZES.publicEvents;

interface EventListProps {
  status: EventStatus;
  page: number;
  onPageChange: (page: number) => void;
}

export function EventList({ status, page, onPageChange }: EventListProps): ReactNode {
  const { data, currentData, isError, error, refetch } = useListEventsQuery({ page, size, status });

  if (isError && !currentData) {
    const { message } = readFailure(error, t('Check your connection.'));
    return (
      <ErrorState
        message={t('Error fetching events data: {message}', { message })}
        onRetry={refetch}
      />
    );
  }
  if (currentData?.total === 0) {
    return (
      <EmptyState
        icon={<CalendarSearch />}
        title={t('No events found. Please try a different filter.')}
      />
    );
  }
  return (
    <PagedGrid
      page={page}
      // The last reply's total keeps the buttons, and the focus on them, in place between pages.
      pageCount={Math.ceil((data?.total ?? 0) / size)}
      onPageChange={onPageChange}
      loading={!currentData}
    >
      {currentData
        ? currentData.data.map((event) => (
            <EventCard key={event.id} event={event}>
              <CardLink event={event} />
            </EventCard>
          ))
        : Array.from({ length: size }, (_, index) => <EventCardSkeleton key={index} />)}
    </PagedGrid>
  );
}
