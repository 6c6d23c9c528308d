import { PageHeading, useListParams } from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { HolderPage } from '../frame/holder-page';
import { MyPlaces } from '../waitlist/my-places';
import { TicketList } from './ticket-list';
import type { TicketFilter } from './tickets-api';

const FILTERS: Record<TicketFilter, string> = {
  all: 'All Tickets',
  unused: 'Unused Tickets',
  used: 'Used Tickets',
};

export default function MyTicketsPage(): ReactNode {
  const { filter, page, setFilter, setPage } = useListParams(FILTERS, 'unused');
  return (
    <HolderPage>
      <PageHeading
        title="My Tickets"
        lead="Show the QR code at the door."
        actions={
          <FilterSelect
            label="Filter Tickets:"
            filters={FILTERS}
            value={filter}
            onChange={setFilter}
          />
        }
      />
      <TicketList status={filter} page={page} onPageChange={setPage} />
      <MyPlaces />
    </HolderPage>
  );
}
