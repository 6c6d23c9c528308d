import type { ModuleChange } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { Moment } from '../moment';
import styles from './module-details.module.css';
import { useNewest } from './use-newest';

const ACTIONS: Record<ModuleChange['action'], string> = {
  install: 'Installed',
  publish: 'Published',
  release: 'Released',
  rollback: 'Rolled back to',
  canary: 'Started a canary of',
  'canary-stopped': 'Stopped the canary of',
  'canary-failed': 'Failures stopped the canary of',
  'switch-on': 'Switched on',
  'switch-off': 'Switched off',
};

export function ModuleHistory({ history }: { history: ModuleChange[] }): ReactNode {
  const [entries, toggle] = useNewest(history, 'Changes');
  if (history.length === 0) return null;
  return (
    <>
      <div className={styles.history}>
        <h3>History</h3>
        <ol aria-label="History">
          {entries.map(({ action, version, by, at }, index) => (
            <li key={index}>
              <span>
                {ACTIONS[action]} {version && <code>{version}</code>}
              </span>{' '}
              <span className={styles.byline}>
                <bdi>{by}</bdi> · <Moment at={at} />
              </span>
            </li>
          ))}
        </ol>
      </div>
      {toggle}
    </>
  );
}
