import { Card, EmptyState, Pagination } from '@foyer-club/shared';
import { LIMITS, PAGE_SIZES } from '@foyer-club/shared/rules';
import { UserSearch } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ExportButtons } from '../../attendees/export-buttons';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { usePageCount } from '../../panel/use-page-count';
import { useAdminListUsersQuery } from '../users-api';
import { UserDialog, type UserChange } from './user-dialog';
import styles from './users-section.module.css';
import { UsersTable } from './users-table';

const TYPING_PAUSE_MS = 200;
const size = PAGE_SIZES.users;

export function UsersSection(): ReactNode {
  const [typed, setTyped] = useState('');
  const [{ q, page }, setView] = useState({ q: '', page: 1 });
  const [change, setChange] = useState<UserChange>();
  const { data, currentData, isError, error, refetch } = useAdminListUsersQuery({ page, q });
  const setPage = (next: number): void => setView({ q, page: next });
  const pageCount = usePageCount({ page, setPage, total: data?.total, size });

  useEffect(() => {
    if (typed.trim() === q) return;
    const timer = setTimeout(() => setView({ q: typed.trim(), page: 1 }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, q]);

  function showUsers(): ReactNode {
    if (isError) {
      return (
        <div className={styles.inset}>
          <LoadFailed prefix="Error fetching users:" error={error} onRetry={refetch} />
        </div>
      );
    }
    if (!data) return <SkeletonRows count={size} />;
    if (data.total > 0) {
      return <UsersTable users={data.users} stale={!currentData} onChange={setChange} />;
    }
    return (
      <div className={styles.inset}>
        <EmptyState icon={<UserSearch />} title="No users found.">
          Search by any part of a name or an email address.
        </EmptyState>
      </div>
    );
  }

  return (
    <div>
      <Card as="section" flush aria-label="All users" className={styles.section}>
        <div className={styles.header}>
          <h2>All users</h2>
          <ExportButtons path="/user/export" fileName="users" />
          <input
            type="search"
            dir="auto"
            aria-label="Search users"
            placeholder="Search by name or email"
            maxLength={LIMITS.emailLength}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
        {showUsers()}
        <p role="status" className="visually-hidden">
          {q && currentData && `${currentData.total} found`}
        </p>
      </Card>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {change && <UserDialog {...change} onClose={() => setChange(undefined)} />}
    </div>
  );
}
