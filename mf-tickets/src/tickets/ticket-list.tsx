import {
  ButtonLink,
  EmptyState,
  ErrorState,
  PagedGrid,
  readFailure,
  useSession,
} from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { OfflinePromise } from '../saved/offline-promise';
import { RememberTickets } from '../saved/remember-tickets';
import { SavedTickets } from '../saved/saved-tickets';
import styles from '../saved/saved-tickets.module.css';
import { useIsSlow } from '../saved/use-is-slow';
import { useSavedCopy } from '../saved/use-saved-copy';
import { LiveTicketCard } from './live-ticket-card';
import { TicketCardSkeleton } from './ticket-card';
import { useTicketsCountQuery, useTicketsListQuery, type TicketFilter } from './tickets-api';

const SKELETONS = 3;

interface TicketListProps {
  status: TicketFilter;
  page: number;
  onPageChange: (page: number) => void;
}

export function TicketList({ status, page, onPageChange }: TicketListProps): ReactNode {
  const { id: userId } = useUser();
  const list = useTicketsListQuery({ userId, status, page });
  const total = useTicketsCountQuery({ userId, status });
  const count = total.currentData?.count;
  const tickets = count === undefined ? undefined : list.currentData;
  const error = list.error ?? total.error;

  const { copy, isReading, refresh } = useSavedCopy();
  function retry(): Promise<unknown> {
    refresh();
    return Promise.all([list.refetch(), total.refetch()]);
  }

  const isSlow = useIsSlow(!tickets);
  const isOffline = useSession().status === 'offline';
  // A failure without the server's own message came from the network, or from a proxy.
  const isOutOfReach = error ? !readFailure(error, '').message : !tickets && (isOffline || isSlow);
  if (isOutOfReach && status !== 'used' && copy?.tickets.length) {
    return (
      <SavedTickets
        copy={copy}
        wantsUsed={status === 'all'}
        page={page}
        onPageChange={onPageChange}
        onRetry={() => void retry()}
      />
    );
  }

  if ((list.isError || total.isError) && !isReading) {
    const { message } = readFailure(error, t('Check your connection.'));
    return (
      <ErrorState message={t('Failed to fetch tickets: {message}', { message })} onRetry={retry} />
    );
  }
  if (count === 0 && tickets?.length === 0) {
    return (
      <EmptyState
        icon={<Ticket />}
        title={t('No tickets found.')}
        action={<ButtonLink to="/#events">{t('Browse Events')}</ButtonLink>}
      >
        {status === 'used'
          ? t('A ticket moves here once it is scanned at the door.')
          : t('Register for an event, and its ticket appears here.')}
      </EmptyState>
    );
  }
  const hasUnused = tickets?.some((ticket) => ticket.status !== 'used');
  return (
    <>
      {hasUnused && <RememberTickets className={styles.remember} />}
      <PagedGrid
        page={page}
        pageCount={Math.ceil((count ?? 0) / PAGE_SIZES.tickets)}
        onPageChange={onPageChange}
        loading={!tickets}
      >
        {tickets
          ? tickets.map((ticket) => (
              <LiveTicketCard key={ticket.id} ticket={ticket} onGone={retry} />
            ))
          : Array.from({ length: SKELETONS }, (_, index) => <TicketCardSkeleton key={index} />)}
      </PagedGrid>
      {hasUnused && Boolean(copy?.tickets.length) && <OfflinePromise />}
    </>
  );
}
