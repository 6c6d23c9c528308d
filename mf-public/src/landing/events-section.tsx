import { Select, useListParams, type EventStatus } from '@foyer-club/shared';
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
    <Select
      label="Filter Events:"
      value={filter}
      onChange={({ target }) => setFilter(target.value)}
    >
      {Object.entries(FILTERS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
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
