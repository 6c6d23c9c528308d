import type { ReactNode } from 'react';
import styles from './form.module.css';

/** Sets fields side by side where they fit, and stacks them where they do not. */
export function FormRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
