import { ButtonLink, SitePage } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './holder-page.module.css';

interface HolderPageProps {
  /** A link to follow the two that lead back to the public site. */
  lastLink?: ReactNode;
  children: ReactNode;
}

/** The frame of this module's pages. */
export function HolderPage({ lastLink, children }: HolderPageProps): ReactNode {
  const nav = (
    <nav aria-label="Main" className={styles.nav}>
      <ButtonLink to="/#events" variant="ghost" size="sm">
        Events
      </ButtonLink>
      <ButtonLink to="/blogs" variant="ghost" size="sm">
        Blog
      </ButtonLink>
      {lastLink}
    </nav>
  );
  return <SitePage nav={nav}>{children}</SitePage>;
}
