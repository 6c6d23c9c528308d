import type { ReactNode } from 'react';
import styles from './keycap.module.css';

/** An icon on a key in the club's accent. It is as large as the text around it is, times three. */
export function Keycap({ children }: { children: ReactNode }): ReactNode {
  return (
    <span aria-hidden className={styles.keycap}>
      {children}
    </span>
  );
}
