import { Card, EmptyState, Pagination } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { UserSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ExportButtons } from '../../attendees/export-buttons';
import { LoadFailed } from '../../panel/load-failed';
import { SearchBox } from '../../panel/search-box';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { usePageCount } from '../../panel/use-page-count';
import { usePagedSearch } from '../../panel/use-paged-search';
import { useAdminListUsersQuery } from '../users-api';
import { UserDialog, type UserChange } from './user-dialog';
import styles from './users-section.module.css';
import { UsersTable } from './users-table';

const size = PAGE_SIZES.users;

export function UsersSection(): ReactNode {
  const { typed, setTyped, q, page, setPage } = usePagedSearch();
  const [change, setChange] = useState<UserChange>();
  const { data, currentData, isError, error, refetch } = useAdminListUsersQuery({ page, q });
  const pageCount = usePageCount({ page, setPage, total: data?.total, size });

  function showUsers(): ReactNode {
    if (isError) {
      return (
        <div className={styles.inset}>
          <LoadFailed prefix={t('Error fetching users:')} error={error} onRetry={refetch} />
        </div>
      );
    }
    if (!data) return <SkeletonRows count={size} />;
    if (data.total > 0) {
      return <UsersTable users={data.users} stale={!currentData} onChange={setChange} />;
    }
    return (
      <div className={styles.inset}>
        <EmptyState icon={<UserSearch />} title={t('No users found.')}>
          {t('Search by any part of a name or an email address.')}
        </EmptyState>
      </div>
    );
  }

  return (
    <div>
      <Card as="section" flush aria-label={t('All users')} className={styles.section}>
        <div className={styles.header}>
          <h2>{t('All users')}</h2>
          <ExportButtons
            callFor={(format) => request(`GET /user/export.${format}`)}
            fileName="users"
          />
          <SearchBox
            label={t('Search users')}
            placeholder={t('Search by name, email or phone')}

            value={typed}
            onChange={setTyped}
          />
        </div>
        {showUsers()}
        <p role="status" className="visually-hidden">
          {q && currentData && t('{total} found', { total: currentData.total })}
        </p>
      </Card>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {change && <UserDialog {...change} onClose={() => setChange(undefined)} />}
    </div>
  );
}
