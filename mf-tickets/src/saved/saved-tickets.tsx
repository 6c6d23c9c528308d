import { Notice, PagedGrid, Sentence } from '@foyer-club/shared';
import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TicketCard } from '../tickets/ticket-card';
import type { SavedCopy } from './saved-copy';
import styles from './saved-tickets.module.css';

const MINUTE_MS = 60_000;
const RETRY_MS = 5000;

function describeAge(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const words = new Intl.RelativeTimeFormat(currentLanguage().locale);
  if (minutes < 1) return t('a moment ago');
  if (hours < 1) return words.format(-minutes, 'minute');
  return hours < 48 ? words.format(-hours, 'hour') : words.format(-Math.floor(hours / 24), 'day');
}

function Age({ since }: { since: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  return <time dateTime={new Date(since).toISOString()}>{describeAge(now - since)}</time>;
}

interface SavedTicketsProps {
  copy: SavedCopy;
  /** Whether the filter asks for used tickets too, which are not saved. */
  wantsUsed: boolean;
  page: number;
  onPageChange: (page: number) => void;
  onRetry: () => void;
}

/** What My Tickets shows while the server is out of reach. */
export function SavedTickets({
  copy,
  wantsUsed,
  page,
  onPageChange,
  onRetry,
}: SavedTicketsProps): ReactNode {
  const size = PAGE_SIZES.tickets;
  const retry = useEffectEvent(onRetry);

  // A browser says nothing when a wifi that it never left starts to work again.
  useEffect(() => {
    const timer = setInterval(() => retry(), RETRY_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <>
      {/* One line on a phone, or it pushes the first code off the screen. */}
      <Notice tone="warning" className={styles.notice}>
        <Sentence
          text={t('No connection. Copy saved <age/>.')}
          parts={{ age: <Age since={copy.savedAt} /> }}
        />
        {wantsUsed && ` ${t('It has only your unused tickets.')}`}
      </Notice>
      <PagedGrid
        page={page}
        pageCount={Math.ceil(copy.tickets.length / size)}
        onPageChange={onPageChange}
        loading={false}
      >
        {copy.tickets.slice((page - 1) * size, page * size).map((saved) => (
          <TicketCard key={saved.ticket.id} ticket={saved.ticket} saved={saved} />
        ))}
      </PagedGrid>
    </>
  );
}
