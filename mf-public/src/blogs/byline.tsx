import { useClub, type Blog } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './byline.module.css';

/** Who wrote a post, with `children` under the name. The club signs one whose author has left. */
export function Byline({ post, children }: { post: Blog; children?: ReactNode }): ReactNode {
  const club = useClub();
  const name = post.author?.name ?? club.name;
  return (
    <div className={styles.byline}>
      <span aria-hidden className={styles.initial}>
        {/[\p{L}\p{N}]/u.exec(name)?.[0]}
      </span>
      <div>
        <bdi className={styles.name}>{name}</bdi>
        {children && <p className={styles.details}>{children}</p>}
      </div>
    </div>
  );
}
