import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { usePlatform } from '../platform/platform-context';
import { MAIN_ID, SiteFrame } from './site-frame';
import { SiteNav } from './site-nav';
import styles from './site-page.module.css';

interface SitePageProps {
  /** Takes the place of the site's links in the header. Bring your own `nav` element if it is one. */
  nav?: ReactNode;
  /** Drops `main`'s padding, for sections that reach the window's edges. */
  flush?: boolean;
  /** A class for `main`. */
  className?: string;
  children: ReactNode;
}

/** The frame of a page outside the panels: skip link, sticky header, centred `main` and footer. */
export function SitePage({
  nav = <SiteNav />,
  flush = false,
  className,
  children,
}: SitePageProps): ReactNode {
  const { HeaderAccount } = usePlatform();
  return (
    <SiteFrame headerEnd={nav} account={<HeaderAccount />}>
      <main
        id={MAIN_ID}
        tabIndex={-1}
        className={clsx(styles.main, flush && styles.flush, className)}
      >
        {children}
      </main>
    </SiteFrame>
  );
}
