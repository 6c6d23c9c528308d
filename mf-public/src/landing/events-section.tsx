import { useListParams, type EventStatus } from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { SubscribeLink } from '../calendar/subscribe-link';
import { EventList } from '../events/event-list';
import { LandingSection } from './landing-section';

const FILTERS: Record<EventStatus, string> = {
  all: 'All Events',
  open: 'Open Events',
  closed: 'Closed Events',
};

export function EventsSection(): ReactNode {
  const { filter, page, setFilter, setPage } = useListParams(FILTERS, 'all');
  const filterSelect = (
    <FilterSelect label="Filter Events:" filters={FILTERS} value={filter} onChange={setFilter} />
  );
  return (
    <LandingSection
      id="events"
      kicker="Events"
      title="Browse Through Our Events Here."
      actions={filterSelect}
    >
      <EventList status={filter} page={page} onPageChange={setPage} />
      <SubscribeLink />
    </LandingSection>
  );
}
