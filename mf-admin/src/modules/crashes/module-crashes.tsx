import { defineEndpoints, request } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { useNewest } from '../list/use-newest';
import { CrashRow } from './crash-row';
import styles from './module-crashes.module.css';

const { useAdminCrashesQuery } = defineEndpoints((build) => ({
  adminCrashes: build.query({
    query: (name: string) => request('GET /platform/modules/{name}/crashes', { path: { name } }),
    transformResponse: ({ crashes }) => crashes,
    keepUnusedDataFor: 0,
  }),
}));

/** What has lately broken in visitors' browsers, in one module. */
export function ModuleCrashes({ name }: { name: string }): ReactNode {
  const { data: crashes, error, refetch } = useAdminCrashesQuery(name);
  const [shown, toggle] = useNewest(crashes ?? [], {
    all: t('Show All {total} Crashes', { total: crashes?.length ?? 0 }),
    fewer: t('Show Fewer Crashes'),
  });

  function showCrashes(): ReactNode {
    if (error) {
      return <LoadFailed prefix={t('Error fetching crashes:')} error={error} onRetry={refetch} />;
    }
    if (!crashes) return <SkeletonRows count={1} />;
    if (crashes.length === 0) return <p>{t('None in the last 30 days.')}</p>;
    return (
      <>
        <p>
          {t('From visitors’ browsers, with personal details taken out. Anybody can send one.')}
        </p>
        <ul aria-label={t('Crashes')}>
          {shown.map((crash) => (
            <CrashRow key={crash.id} crash={crash} />
          ))}
        </ul>
      </>
    );
  }

  return (
    <>
      <div className={styles.crashes}>
        <h3>{t('Crashes')}</h3>
        {showCrashes()}
      </div>
      {toggle}
    </>
  );
}
