import { useListParams, type EventStatus } from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { SubscribeLink } from '../calendar/subscribe-link';
import { EventList } from '../events/event-list';
import { LandingSection } from './landing-section';

const filters = (): Record<EventStatus, string> => ({
  all: t('All Events'),
  open: t('Open Events'),
  closed: t('Closed Events'),
});

export function EventsSection(): ReactNode {
  const { filter, page, setFilter, setPage } = useListParams(filters(), 'all');
  const filterSelect = (
    <FilterSelect
      label={t('Filter Events:')}
      filters={filters()}
      value={filter}
      onChange={setFilter}
    />
  );
  return (
    <LandingSection
      id="events"
      kicker={t('Events')}
      title={t('Browse Through Our Events Here.')}
      actions={filterSelect}
    >
      <EventList status={filter} page={page} onPageChange={setPage} />
      <SubscribeLink />
    </LandingSection>
  );
}
