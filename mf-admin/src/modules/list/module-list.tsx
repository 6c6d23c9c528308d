import { Card, EmptyState, MenuIcon } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { useModules } from '../use-modules';
import { ModuleRow } from './module-row';
import styles from './module-row.module.css';

export function ModuleList(): ReactNode {
  const { data, failure } = useModules();
  const modules = data?.filter(({ isRemoved }) => !isRemoved);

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
