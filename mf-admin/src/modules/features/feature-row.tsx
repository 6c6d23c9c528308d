import { Link, type ModuleStatus } from '@foyer-club/shared';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { countRecords, modulePath, sayRecords, titleOf } from '../module-facts';
import styles from './feature-list.module.css';
import { ModuleBadges } from './module-badges';
import { ModuleSwitch } from './module-switch';
import { PerEventNote } from './per-event-note';

export function FeatureRow({ module }: { module: ModuleStatus }): ReactNode {
  const records = countRecords(module);
  return (
    <li className={styles.row}>
      <div className={styles.about}>
        <div className={styles.title}>
          <Link to={modulePath(module)}>
            <bdi>{titleOf(module)}</bdi>
            <ChevronRight size={16} aria-hidden />
          </Link>
          <ModuleBadges module={module} />
          {records > 0 && <span className={styles.records}>{sayRecords(records)}</span>}
        </div>
        {module.description && (
          <p>
            <bdi>{module.description}</bdi>
          </p>
        )}
        <div role="status">
          {module.enabled && module.schema.perEvent && (
            <p className={styles.next}>
              <PerEventNote />
            </p>
          )}
        </div>
      </div>
      <ModuleSwitch module={module} />
    </li>
  );
}
