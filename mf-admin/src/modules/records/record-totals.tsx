import { Card, EmptyState, Pagination } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { TableHead } from '../../panel/table-head';
import { usePageCount } from '../../panel/use-page-count';
import type { Collection } from '../stores/collection';
import { EventFilter } from './event-filter';
import { RecordValue } from './record-value';
import { PAGE_SIZE, useAdminRecordTotalsQuery } from './records-api';
import styles from './records.module.css';
import { useRecordsView } from './use-records-view';

interface RecordTotalsProps {
  collections: Collection[];
  collection: Collection;
}

/** What an admin sees of records that they may only count, largest first. */
export function RecordTotals({ collections, collection }: RecordTotalsProps): ReactNode {
  const { path, eventId, filter, page, setEvent, setPage } = useRecordsView(collection);
  const { data, error, refetch } = useAdminRecordTotalsQuery(
    { path, filter },
    { refetchOnFocus: true },
  );
  const pageCount = usePageCount({ page, setPage, total: data?.length, size: PAGE_SIZE });
  const fields = collection.fields.filter(({ name }) => collection.counts?.by.includes(name));

  function showTotals(): ReactNode {
    if (error)
      return <LoadFailed prefix={t('Error fetching records:')} error={error} onRetry={refetch} />;
    if (!data) return <SkeletonRows count={4} />;
    if (data.length === 0) return <EmptyState title={t('Nothing to count yet')} />;
    const totals = data.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    return (
      <Card flush>
        <table aria-label={t('Totals')} className={styles.table}>
          <TableHead columns={[...fields.map(({ title }) => title), t('Records')]} />
          <tbody>
            {totals.map((total, index) => (
              <tr key={index}>
                {fields.map((field) => (
                  <td key={field.name} data-label={field.title}>
                    <bdi>
                      <RecordValue
                        collections={collections}
                        field={field}
                        value={total[field.name]}
                      />
                    </bdi>
                  </td>
                ))}
                <td data-label={t('Records')}>{formatNumber(total.count)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    );
  }

  return (
    <>
      {eventId !== undefined && (
        <div className={styles.toolbar}>
          <EventFilter eventId={eventId} onChange={setEvent} />
        </div>
      )}
      {showTotals()}
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}
