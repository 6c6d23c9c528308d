import { ButtonLink, SitePage } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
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
    <nav aria-label={t('Main')} className={styles.nav}>
      <ButtonLink to="/#events" variant="ghost" size="sm">
        {t('Events')}
      </ButtonLink>
      <ButtonLink to="/blogs" variant="ghost" size="sm">
        {t('Blog')}
      </ButtonLink>
      {lastLink}
    </nav>
  );
  return <SitePage nav={nav}>{children}</SitePage>;
}
