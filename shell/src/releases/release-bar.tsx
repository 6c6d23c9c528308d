import type { ReactNode } from 'react';
import styles from './release-bar.module.css';

interface ReleaseBarProps {
  label: string;
  children: ReactNode;
  actions: ReactNode;
}

/** A strip across the top, for something that holds on every page. */
export function ReleaseBar({ label, children, actions }: ReleaseBarProps): ReactNode {
  return (
    <aside aria-label={label} className={styles.bar}>
      <p>{children}</p>
      {actions}
    </aside>
  );
}
