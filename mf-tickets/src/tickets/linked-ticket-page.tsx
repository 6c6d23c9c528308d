import {
  ButtonLink,
  EmptyState,
  ErrorState,
  Navigate,
  readFailure,
  SitePage,
  useLocation,
} from '@foyer-club/shared';
import { usePageTitle } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './linked-ticket-page.module.css';
import { LiveTicketCard } from './live-ticket-card';
import { TicketCardSkeleton } from './ticket-card';
import { useTicketsOpenLinkQuery } from './tickets-api';

/** The statuses of answers that asking again would not change. */
const FINAL = [400, 404];

function LinkedTicket({ token }: { token: string }): ReactNode {
  const {
    currentData: ticket,
    error,
    refetch,
  } = useTicketsOpenLinkQuery(token, {
    refetchOnFocus: true,
  });
  const { message, status = 0 } = readFailure(error, t('Check your connection.'));

  if (FINAL.includes(status)) {
    return (
      <EmptyState icon={<TicketX />} title={t('This link opens no ticket')}>
        {message}
      </EmptyState>
    );
  }
  // A ticket that is on screen stays there when the network fails at the door.
  if (ticket) return <LiveTicketCard ticket={ticket} linkToken={token} onGone={refetch} />;
  if (error) return <ErrorState message={message} onRetry={refetch} />;
  return <TicketCardSkeleton />;
}

/** What the link in a ticket's mail opens, for whoever has that link. */
export default function LinkedTicketPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  // Not the route's title, which would put this page in the sitemap.
  usePageTitle(t('Your ticket'));

  // Logging in from here comes back without the token.
  if (!token) return <Navigate to="/myTickets" replace />;
  return (
    <SitePage>
      <meta name="robots" content="noindex" />
      <div className={styles.column}>
        <h1 className={styles.title}>{t('Your ticket')}</h1>
        <div className={styles.ticket}>
          <LinkedTicket token={token} />
        </div>
        <ButtonLink to="/myTickets" variant="ghost">
          {t('Open My Tickets')}
        </ButtonLink>
      </div>
    </SitePage>
  );
}
