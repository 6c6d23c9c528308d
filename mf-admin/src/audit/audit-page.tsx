import { Card, EmptyState, PageHeading, Pagination } from '@foyer-club/shared';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { SearchBox } from '../panel/search-box';
import { SkeletonRows } from '../panel/skeleton-rows';
import { usePageCount } from '../panel/use-page-count';
import { usePagedSearch } from '../panel/use-paged-search';
import { useAdminListAuditQuery } from './audit-api';
import styles from './audit-page.module.css';
import { AuditTable } from './audit-table';

export default function AuditLogPage(): ReactNode {
  const { typed, setTyped, q, page, setPage } = usePagedSearch();
  const { data, currentData, isError, error, refetch } = useAdminListAuditQuery({ page, q });
  const size = PAGE_SIZES.auditEntries;
  const pageCount = usePageCount({ page, setPage, total: data?.total, size });

  function showEntries(): ReactNode {
    if (isError) {
      return (
        <LoadFailed prefix={t('Error fetching the audit log:')} error={error} onRetry={refetch} />
      );
    }
    if (data?.total === 0) {
      return (
        <EmptyState icon={<History />} title={q ? t('No changes found.') : t('No changes yet.')}>
          {q
            ? t('Search by a person, an action, a record or a field.')
            : t('Changes to events, posts, accounts and settings will be listed here.')}
        </EmptyState>
      );
    }
    return (
      <Card flush className={styles.log}>
        {data ? <AuditTable entries={data.data} /> : <SkeletonRows count={8} />}
      </Card>
    );
  }

  return (
    <>
      <PageHeading title={t('Audit Log')} lead={t('Who changed what, newest first.')} />
      <div className={styles.search}>
        <SearchBox
          label={t('Search the audit log')}
          placeholder={t('Search by person, action or record')}

          value={typed}
          onChange={setTyped}
        />
      </div>
      {showEntries()}
      <p role="status" className="visually-hidden">
        {q && currentData && t('{total} found', { total: currentData.total })}
      </p>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}
