import { Pagination, type DoorTicket } from '@foyer-club/shared';
import { foldForSearch, searchWords } from '@foyer-club/shared/internal/rules';
import { formatNumber, t } from '@foyer-club/shared/rules';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { SearchBox } from '../panel/search-box';
import { SkeletonRows } from '../panel/skeleton-rows';
import { TableHead } from '../panel/table-head';
import { usePagedSearch } from '../panel/use-paged-search';
import { useAdminDoorListQuery } from './attendance-api';
import { Section } from './section';
import { nameSession, type SessionsProps } from './session-figures';
import styles from './who-came.module.css';

const PAGE_SIZE = 25;

function Person({
  ticket,
  sessions,
}: { ticket: DoorTicket } & Pick<SessionsProps, 'sessions'>): ReactNode {
  const admissions = [ticket.used, ...(ticket.alsoUsed ?? [])];
  const came = sessions.filter(({ id }) => admissions.some((one) => one?.sessionId === id));
  return (
    <tr>
      <th scope="row">
        <bdi>{ticket.name}</bdi>
      </th>
      <td>{formatNumber(came.length)}</td>
      {sessions.map((session) => (
        <td key={session.id}>
          {came.includes(session) ? (
            <Check role="img" aria-label={t('Arrived')} className={styles.came} />
          ) : (
            <Minus role="img" aria-label={t('Not checked in')} className={styles.absent} />
          )}
        </td>
      ))}
    </tr>
  );
}

/** Each ticket against each session. */
export function WhoCame({
  eventId,
  sessions,
  expected,
}: SessionsProps & { eventId: string }): ReactNode {
  const figures = [expected, ...sessions.map(({ arrived }) => arrived)].join();
  const { data, error, refetch } = useAdminDoorListQuery({ eventId, figures });
  const { typed, setTyped, q, page, setPage } = usePagedSearch();
  const words = searchWords(q);
  const found = (data?.tickets ?? [])
    .filter(({ name }) => words.every((word) => foldForSearch(name).includes(word)))
    .sort((a, b) => a.name.localeCompare(b.name));
  const pageCount = Math.ceil(found.length / PAGE_SIZE);
  const shown = Math.min(page, pageCount);
  const title = t('Who came to which session');

  function table(): ReactNode {
    if (error)
      return (
        <LoadFailed prefix={t('Error fetching attendance:')} error={error} onRetry={refetch} />
      );
    if (!data) return <SkeletonRows count={4} />;
    if (found.length === 0) return <p role="status">{t('Nobody has that name.')}</p>;
    return (
      <div role="group" aria-label={title} tabIndex={0} className={styles.scroller}>
        <table className={styles.table}>
          <TableHead columns={[t('Name'), t('Sessions'), ...sessions.map(nameSession)]} />
          <tbody>
            {found.slice((shown - 1) * PAGE_SIZE, shown * PAGE_SIZE).map((ticket) => (
              <Person key={ticket.id} ticket={ticket} sessions={sessions} />
            ))}
          </tbody>
        </table>
      </div>
    );
  }

  return (
    <Section title={title} note={t('A door that is offline appears once it reconnects.')}>
      <SearchBox
        label={t('Find by name')}
        placeholder={t('Find by name')}
        value={typed}
        onChange={setTyped}
      />
      {table()}
      {pageCount > 1 && <Pagination page={shown} pageCount={pageCount} onChange={setPage} />}
    </Section>
  );
}
