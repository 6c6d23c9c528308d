import type { ReactNode } from 'react';
import type { MenuIconName } from '../rules';
import styles from './card-label.module.css';
import { MenuIcon } from './menu-icon';

/** The heading of a card on a dashboard. */
export function CardLabel({ icon, children }: { icon: MenuIconName; children: string }): ReactNode {
  return (
    <h2 className={styles.label}>
      <MenuIcon name={icon} size={16} />
      {children}
    </h2>
  );
}
