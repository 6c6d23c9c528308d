import { SitePage } from '@foyer-club/shared';
import { usePageTitle } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { Keycap } from '../artwork/keycap';
import styles from './error-page.module.css';

interface ErrorPageProps {
  /** The HTTP status, spelled out on keycaps. */
  status: number;
  title: string;
  message: string;
  action: ReactNode;
}

export function ErrorPage({ status, title, message, action }: ErrorPageProps): ReactNode {
  usePageTitle(undefined);
  return (
    <SitePage className={styles.page}>
      <div className={styles.keys} dir="ltr" aria-hidden>
        {[...String(status)].map((digit, place) => (
          <Keycap key={place} legend={digit} lit={place === 1} />
        ))}
      </div>
      <h1 className={styles.title}>{title}</h1>
      <p className={styles.message}>{message}</p>
      {action}
    </SitePage>
  );
}
