import { EmptyState, Notice, Pagination, type ModuleRecord } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ExportButtons } from '../../attendees/export-buttons';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { usePageCount } from '../../panel/use-page-count';
import { sayRecords } from '../module-facts';
import { nameFields, type Collection } from '../stores/collection';
import { describeHiding, moderationRulesOf } from '../stores/describe-collection';
import { admitsAdmins, nameWho } from '../stores/name-who';
import { DeleteRecordDialog } from './delete-record-dialog';
import { EventFilter } from './event-filter';
import { filtered, PAGE_SIZE, useAdminRecordsQuery } from './records-api';
import { RecordsTable } from './records-table';
import styles from './records.module.css';
import { useRecordsView } from './use-records-view';

// The addresses of pictures and files expire.
const KEEP_FRESH = { pollingInterval: 120_000, skipPollingIfUnfocused: true, refetchOnFocus: true };

/** Why the table lacks a row, a column or a button that an admin might look for. */
function listWithheld(collection: Collection): string[] {
  const { fields, anonymous, remove = [] } = collection;
  const unread = fields.filter(({ read }) => read && !admitsAdmins(read)).map(({ name }) => name);
  const sentences = moderationRulesOf(collection).every(admitsAdmins)
    ? []
    : describeHiding(collection);
  if (unread.length > 0)
    sentences.push(t('Admins cannot read {fields}.', { fields: nameFields(collection, unread) }));
  if (anonymous) sentences.push(t('These records are anonymous: nobody is told who added one.'));
  if (remove.length === 0) sentences.push(t('Nobody can delete a single record.'));
  else if (!admitsAdmins(remove))
    sentences.push(t('A record can be deleted only by {who}.', { who: nameWho(remove) }));
  return sentences;
}

export function RecordList(props: {
  collections: Collection[];
  collection: Collection;
}): ReactNode {
  const { path, eventId, filter, page, setEvent, setPage } = useRecordsView(props.collection);
  const { data, error, refetch } = useAdminRecordsQuery({ path, filter, page }, KEEP_FRESH);
  const pageCount = usePageCount({ page, setPage, total: data?.total, size: PAGE_SIZE });
  const [doomed, setDoomed] = useState<ModuleRecord>();
  const withheld = listWithheld(props.collection);

  function showRecords(): ReactNode {
    if (error)
      return <LoadFailed prefix={t('Error fetching records:')} error={error} onRetry={refetch} />;
    if (!data) return <SkeletonRows count={8} />;
    if (data.total === 0)
      return (
        <EmptyState title={eventId ? t('No records for this event') : t('No records to show')} />
      );
    return <RecordsTable {...props} records={data.data} onDelete={setDoomed} />;
  }

  return (
    <>
      <div className={styles.toolbar}>
        {eventId !== undefined && <EventFilter eventId={eventId} onChange={setEvent} />}
        <span role="status">{data && !error && sayRecords(data.total)}</span>
        {Boolean(data?.total) && (
          <ExportButtons
            fileName={`${path.module}-${path.collection}`}
            callFor={(format) =>
              filtered(
                request(`GET /data/{module}/{collection}/export.${format}`, { path }),
                filter,
              )
            }
          />
        )}
      </div>
      {withheld.length > 0 && <Notice role="note">{withheld.join(' ')}</Notice>}
      {showRecords()}
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {doomed && (
        <DeleteRecordDialog {...props} record={doomed} onClose={() => setDoomed(undefined)} />
      )}
    </>
  );
}
