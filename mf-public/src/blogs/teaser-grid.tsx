import { Card, Skeleton, type Blog } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { PostCover } from './post-cover';
import { PostSummary } from './post-summary';
import styles from './teaser-grid.module.css';

/** Small cards that lead to the reader. Without `posts` it holds the place of a row of them. */
export function TeaserGrid({ posts }: { posts: Blog[] | undefined }): ReactNode {
  return (
    <div className={styles.grid} aria-busy={!posts}>
      {posts?.map((post) => (
        <Card key={post.id} as="article" flush className={styles.teaser}>
          <PostCover post={post} />
          <div className={styles.body}>
            <PostSummary post={post} as="h3" />
          </div>
        </Card>
      )) ?? [1, 2, 3].map((key) => <Skeleton key={key} className={styles.placeholder} />)}
    </div>
  );
}
