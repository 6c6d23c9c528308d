import { Card, EmptyState, MenuIcon } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { useAdminModulesQuery } from '../modules-api';
import { ModuleRow } from './module-row';
import styles from './module-row.module.css';

// Teams release from their terminals, and a canary's failures come in while an admin watches.
const WATCH = { pollingInterval: 15_000, skipPollingIfUnfocused: true };

export function ModuleList(): ReactNode {
  const { data: modules, error, refetch } = useAdminModulesQuery(undefined, WATCH);
  const failure = error && (
    <LoadFailed prefix={t('Error fetching modules:')} error={error} onRetry={refetch} />
  );

  if (!modules) return failure || <SkeletonRows count={5} />;
  if (modules.length === 0) {
    return (
      <EmptyState icon={<MenuIcon name="puzzle" />} title={t('No modules yet')}>
        {t('Create a token below, and a team can publish the first one.')}
      </EmptyState>
    );
  }
  return (
    <>
      {failure}
      <Card flush>
        <ul aria-label={t('Modules')} className={styles.list}>
          {modules.map((module) => (
            <ModuleRow key={module.name} module={module} />
          ))}
        </ul>
      </Card>
    </>
  );
}
