import {
  Badge,
  ButtonLink,
  EmptyState,
  ErrorState,
  EventCard,
  EventCardSkeleton,
  PagedGrid,
  PageHeading,
  Select,
  SitePage,
  useClub,
  useListEventsQuery,
  useListParams,
} from '@foyer-club/shared';
import type { ReactNode } from 'react';

const FILTERS = { open: 'Open', closed: 'Closed' };
const PAGE_SIZE = 6;

export default function EventsPage(): ReactNode {
  const { filter, page, setFilter, setPage } = useListParams(FILTERS, 'open');
  const { data, isFetching, isError, refetch } = useListEventsQuery({
    page,
    size: PAGE_SIZE,
    status: filter,
  });

  return (
    <SitePage>
      <PageHeading title="Sample quiz" lead={`At ${useClub().name}`} />
      <Select label="Show" value={filter} onChange={({ target }) => setFilter(target.value)}>
        {Object.entries(FILTERS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      {isError && <ErrorState onRetry={refetch} />}
      {data?.total === 0 && <EmptyState title="No rounds" />}
      <PagedGrid
        page={page}
        pageCount={Math.ceil((data?.total ?? 0) / PAGE_SIZE)}
        onPageChange={setPage}
        loading={isFetching}
      >
        {!data && <EventCardSkeleton />}
        {data?.data.map((event) => (
          <EventCard key={event.id} event={event} badge={<Badge tone="accent">Round</Badge>}>
            <ButtonLink to={`/quiz/${event.id}`}>Play</ButtonLink>
          </EventCard>
        ))}
      </PagedGrid>
    </SitePage>
  );
}
