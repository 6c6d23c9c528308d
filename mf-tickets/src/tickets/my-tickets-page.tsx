import { PageHeading, SitePage, useListParams } from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { MyApplications } from '../applications/my-applications';
import { MyPlaces } from '../waitlist/my-places';
import { TicketList } from './ticket-list';
import type { TicketFilter } from './tickets-api';

const filters = (): Record<TicketFilter, string> => ({
  all: t('All Tickets'),
  unused: t('Unused Tickets'),
  used: t('Used Tickets'),
});

export default function MyTicketsPage(): ReactNode {
  const { filter, page, setFilter, setPage } = useListParams(filters(), 'unused');
  return (
    <SitePage>
      <PageHeading
        title={t('My Tickets')}
        lead={t('Show the QR code at the door.')}
        actions={
          <FilterSelect
            label={t('Filter Tickets:')}
            filters={filters()}
            value={filter}
            onChange={setFilter}
          />
        }
      />
      <TicketList status={filter} page={page} onPageChange={setPage} />
      <MyApplications />
      <MyPlaces />
    </SitePage>
  );
}
