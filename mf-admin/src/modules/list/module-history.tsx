import { Sentence, type ModuleChange } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Moment } from '../moment';
import styles from './module-details.module.css';
import { useNewest } from './use-newest';

const actions = (): Record<ModuleChange['action'], string> => ({
  install: t('Installed <version/>'),
  publish: t('Published <version/>'),
  release: t('Released <version/>'),
  rollback: t('Rolled back to <version/>'),
  canary: t('Started a canary of <version/>'),
  'canary-stopped': t('Stopped the canary of <version/>'),
  'canary-failed': t('Failures stopped the canary of <version/>'),
  'switch-on': t('Switched on <version/>'),
  'switch-off': t('Switched off <version/>'),
});

export function ModuleHistory({ history }: { history: ModuleChange[] }): ReactNode {
  const [entries, toggle] = useNewest(history, {
    all: t('Show All {total} Changes', { total: history.length }),
    fewer: t('Show Fewer Changes'),
  });
  if (history.length === 0) return null;
  return (
    <>
      <div className={styles.history}>
        <h3>{t('History')}</h3>
        <ol aria-label={t('History')}>
          {entries.map(({ action, version, by, at }, index) => (
            <li key={index}>
              <span>
                <Sentence
                  text={actions()[action]}
                  parts={{ version: version && <code dir="ltr">{version}</code> }}
                />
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
