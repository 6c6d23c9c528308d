import {
  EmptyState,
  Pagination,
  useClub,
  type ClubEvent,
  type SentMessage,
} from '@foyer-club/shared';
import { TypedText } from '@foyer-club/shared/internal';
import { formatDateTime, PAGE_SIZES, plural, t } from '@foyer-club/shared/rules';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nameSession } from '../attendees/shapes';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { groups } from './audience-fields';
import { useAdminSentMessagesQuery } from './event-messages-api';
import styles from './messages-tab.module.css';

function SentRow({ event, sent }: { event: ClubEvent; sent: SentMessage }): ReactNode {
  const { timeZone } = useClub();
  const session = event.sessions.find(({ id }) => id === sent.sessionId);
  const facts = [
    groups()[sent.group],
    event.ticketTypes.find(({ id }) => id === sent.ticketTypeId)?.name,
    session && nameSession(session, timeZone),
    plural(sent.recipients, '{count} recipient', '{count} recipients'),
    formatDateTime(sent.sentAt, timeZone),
    sent.sender,
  ];
  return (
    <li>
      <details>
        <summary>
          <bdi className={styles.subject}>{sent.subject}</bdi>
          <span className={styles.facts}>
            {facts.filter(Boolean).map((fact, index) => (
              <bdi key={index}>{fact}</bdi>
            ))}
          </span>
        </summary>
        <p className={styles.text}>
          <TypedText text={sent.message} />
        </p>
      </details>
    </li>
  );
}

export function SentMessages({ event }: { event: ClubEvent }): ReactNode {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useAdminSentMessagesQuery(
    { id: event.id, page },
    { refetchOnFocus: true },
  );
  const pageCount = usePageCount({
    page,
    setPage,
    total: data?.total,
    size: PAGE_SIZES.sentMessages,
  });

  if (error)
    return <LoadFailed prefix={t('Error fetching messages:')} error={error} onRetry={refetch} />;
  if (!data) return <SkeletonRows count={3} />;
  if (data.total === 0)
    return <EmptyState icon={<Mail />} title={t('Nothing has been sent yet.')} />;
  return (
    <>
      <ul className={styles.sent}>
        {data.data.map((sent) => (
          <SentRow key={sent.id} event={event} sent={sent} />
        ))}
      </ul>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}
