import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import { Brand } from './brand';
import { LanguageSwitch } from './language-switch';
import styles from './site-frame.module.css';

/** The id of the `main` element that the skip link leads to. */
export const MAIN_ID = 'main';

interface SiteFrameProps {
  headerEnd?: ReactNode;
  /** Follows the language switch. */
  account?: ReactNode;
  /** Lets the header and footer reach the window's edges. */
  wide?: boolean;
  children: ReactNode;
}

/** The skip link, header and footer that public pages and panels have in common. */
export function SiteFrame({
  headerEnd,
  account,
  wide = false,
  children,
}: SiteFrameProps): ReactNode {
  const { t } = useWords();
  const { name } = useClub();
  return (
    <div className={clsx(styles.frame, wide && styles.wide)}>
      <header className={styles.header} data-menu-dock>
        <a href={`#${MAIN_ID}`} className={styles.skipLink}>
          {t('Skip to content')}
        </a>
        <Brand />
        {headerEnd}
        <LanguageSwitch />
        {account}
      </header>
      {children}
      <footer className={styles.footer}>
        <span>
          © <bdi>{name}</bdi>
        </span>
        <span>{t('Runs on Foyer')}</span>
      </footer>
    </div>
  );
}
