import { Card, EmptyState, MenuIcon, type ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { declaresData, isOptional } from '../module-facts';
import { useModules } from '../use-modules';
import styles from './feature-list.module.css';
import { FeatureRow } from './feature-row';

const removedLast = (one: ModuleStatus, other: ModuleStatus): number =>
  Number(one.isRemoved) - Number(other.isRemoved);

/** What a club can switch on, and any other module that keeps data. */
export function FeatureList(): ReactNode {
  const { data, failure } = useModules();
  // The list of releases, beneath this one, shows a failure.
  if (!data) return !failure && <SkeletonRows count={4} />;

  const features = data.filter(
    (module) => declaresData(module) || (isOptional(module) && !module.isRemoved),
  );
  if (features.length === 0) {
    return (
      <EmptyState icon={<MenuIcon name="puzzle" />} title={t('Nothing to switch on yet')}>
        {t('A module that a team publishes will be listed here.')}
      </EmptyState>
    );
  }
  return (
    <Card flush>
      <ul aria-label={t('Features')} className={styles.list}>
        {features.sort(removedLast).map((module) => (
          <FeatureRow key={module.name} module={module} />
        ))}
      </ul>
    </Card>
  );
}
