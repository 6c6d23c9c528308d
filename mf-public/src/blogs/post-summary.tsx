import { Link, type Blog } from '@foyer-club/shared';
import { directionOf } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { PostDate } from './post-date';
import { kindOf } from './post-kinds';
import styles from './post-summary.module.css';

/** What every card starts with: type and date, the title as a link to the reader, and the description. */
export function PostSummary({ post, as: Title }: { post: Blog; as: 'h2' | 'h3' }): ReactNode {
  return (
    <>
      <p className={styles.facts}>
        <span className={styles.kind}>{kindOf(post).label}</span>
        <PostDate post={post} length="short" />
      </p>
      <Title dir={directionOf(post.title)} className={styles.title}>
        <Link to={`/blog/${post.id}`}>{post.title}</Link>
      </Title>
      <p dir={directionOf(post.description)} className={styles.description}>
        {post.description}
      </p>
    </>
  );
}
