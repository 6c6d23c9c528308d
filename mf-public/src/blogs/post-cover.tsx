import { BlogImage, type Blog } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { Keycap } from '../frame/keycap';
import styles from './post-cover.module.css';
import { kindOf } from './post-kinds';

/** A post's first picture, or else a drawn page that starts with its title. */
export function PostCover({ post }: { post: Blog }): ReactNode {
  const [picture] = post.images;
  if (picture) {
    return (
      <BlogImage
        path={picture}
        alt=""
        sizes="(min-width: 44rem) 24rem, 92vw"
        className={styles.cover}
      />
    );
  }
  const { Icon } = kindOf(post);
  return (
    <div aria-hidden data-kind={post.blogType} className={`${styles.cover} ${styles.drawn}`}>
      <div dir="auto" data-title={post.title} className={styles.sheet} />
      <Keycap>
        <Icon />
      </Keycap>
    </div>
  );
}
