import { clsx } from 'clsx';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  /** An element, such as `<Ticket />`. It is drawn on a keycap. */
  icon?: ReactNode;
  title: string;
  children?: ReactNode;
  /** A button or link that leads on. */
  action?: ReactNode;
  className?: string;
}

/** Stands in for a list or page that has nothing to show. */
export function EmptyState({
  icon = <Inbox />,
  title,
  children,
  action,
  className,
}: EmptyStateProps): ReactNode {
  return (
    <div className={clsx(styles.state, className)}>
      <span className={styles.key} aria-hidden>
        {icon}
      </span>
      <h2 className={styles.title}>{title}</h2>
      {children && <div className={styles.text}>{children}</div>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
