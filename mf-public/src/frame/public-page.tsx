import { SitePage } from '@foyer-club/shared';
import type { ComponentProps, ReactNode } from 'react';
import { PublicNav } from './public-nav';
import styles from './public-page.module.css';

/** The site's frame with the navigation that every public page has. */
export function PublicPage(
  props: Pick<ComponentProps<typeof SitePage>, 'flush' | 'children'>,
): ReactNode {
  return <SitePage {...props} nav={<PublicNav />} className={styles.main} />;
}
