import { SitePage } from '@foyer-club/shared';
import type { ComponentProps, ReactNode } from 'react';
import styles from './public-page.module.css';

/** The site's frame, at least as tall as the window. */
export function PublicPage(props: Omit<ComponentProps<typeof SitePage>, 'className'>): ReactNode {
  return <SitePage {...props} className={styles.main} />;
}
