import { Link } from '@foyer-club/shared';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './back-link.module.css';

/** Above a page's heading, it leads to the list that the page is part of. */
export function BackLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={styles.back}>
      <ArrowLeft aria-hidden size={16} />
      {children}
    </Link>
  );
}
