import { Card, EmptyState, PageHeading, Pagination } from '@foyer-club/shared';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddEventLink } from '../../events/add-event-link';
import { LoadFailed } from '../../panel/load-failed';
import { SearchBox } from '../../panel/search-box';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { usePageCount } from '../../panel/use-page-count';
import { usePagedSearch } from '../../panel/use-paged-search';
import { useAdminOwnEventsQuery } from '../hub-api';
import { EventRow } from './event-row';
import styles from './my-events.module.css';

export default function MyEventsPage(): ReactNode {
  const { typed, setTyped, q, page, setPage } = usePagedSearch();
  const { data, currentData, error, refetch } = useAdminOwnEventsQuery(
    { page, q },
    { refetchOnFocus: true },
  );
  const pageCount = usePageCount({ page, setPage, total: data?.total, size: PAGE_SIZES.myEvents });

  function showEvents(): ReactNode {
    if (error) {
      return (
        <LoadFailed prefix={t('Error fetching events data:')} error={error} onRetry={refetch} />
      );
    }
    if (data?.total === 0) {
      return (
        <EmptyState icon={<CalendarDays />} title={q ? t('No events found.') : t('No events yet')}>
          {q
            ? t('Search by any part of a title or a place.')
            : t('The events that you run will be here.')}
        </EmptyState>
      );
    }
    return (
      <Card flush>
        {data ? (
          <ul aria-label={t('Events')} aria-busy={!currentData} className={styles.list}>
            {data.data.map((event) => (
              <EventRow key={event.id} event={event} />
            ))}
          </ul>
        ) : (
          <SkeletonRows count={6} />
        )}
      </Card>
    );
  }

  return (
    <>
      <PageHeading title={t('My Events')} actions={<AddEventLink />} />
      <div className={styles.search}>
        <SearchBox
          label={t('Search events')}
          placeholder={t('Search by title or place')}
          value={typed}
          onChange={setTyped}
        />
      </div>
      {showEvents()}
      <p role="status" className="visually-hidden">
        {q && currentData && t('{total} found', { total: currentData.total })}
      </p>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}
