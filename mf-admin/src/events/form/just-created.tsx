import { Link, Notice, useLocation } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { hubPath } from '../../hub/hub-path';
import styles from './event-fields.module.css';

/** The navigation state that Add Event leaves with. */
export interface AfterCreating {
  createdId: string;
}

/** The way from All Events into the hub of a new event, whose card may be pages away. */
export function JustCreated(): ReactNode {
  const { createdId } = (useLocation().state as Partial<AfterCreating> | null) ?? {};
  if (!createdId) return null;
  return (
    <Notice tone="success" className={styles.link}>
      <p>
        {t('Your event is live.')} <Link to={hubPath(createdId)}>{t('Share and manage it')}</Link>
      </p>
    </Notice>
  );
}
