import { Badge } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Section } from '../../attendance/section';
import { useHubEvent } from '../hub-event';
import styles from './event-modules.module.css';
import { SwitchButton } from './switch-button';
import { useEventModules } from './use-event-modules';

/** What a host can add to this one event. */
export function EventModules(): ReactNode {
  const modules = useEventModules(useHubEvent());
  if (modules.length === 0) return null;
  return (
    <Section
      title={t('Modules for this event')}
      note={t('Switching one off hides it here, and keeps what it has stored.')}
    >
      <ul className={styles.list}>
        {modules.map((module) => (
          <li key={module.name} className={styles.row}>
            <div>
              <h3 className={styles.title}>
                <bdi>{module.title}</bdi>{' '}
                {module.isOn && <Badge tone="success">{t('Switched on')}</Badge>}
              </h3>
              {module.description && (
                <p className={styles.description}>
                  <bdi>{module.description}</bdi>
                </p>
              )}
            </div>
            <SwitchButton module={module} variant="secondary" />
          </li>
        ))}
      </ul>
    </Section>
  );
}
