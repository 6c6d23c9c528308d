import { ButtonLink, Card, MenuIcon, Skeleton } from '@foyer-club/shared';
import { CardLabel } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { useMemberCountPostsQuery, useMemberCountPublishedQuery } from './post-counts-api';
import styles from './posts-summary.module.css';

function describe(drafts: number, published: number): string {
  if (drafts + published === 0) return 'Nobody has written a post yet.';
  return `${drafts || 'No'} ${drafts === 1 ? 'draft' : 'drafts'} waiting · ${published} published`;
}

/** On the admin dashboard, how many posts wait to be published. */
export default function PostsSummary(): ReactNode {
  const { data: all, isError: allFailed } = useMemberCountPostsQuery();
  const { data: published, isError: publishedFailed } = useMemberCountPublishedQuery();
  const counted = all !== undefined && published !== undefined;
  const drafts = counted ? Math.max(0, all - published) : 0;

  function showCounts(): ReactNode {
    if (allFailed || publishedFailed) return 'The posts could not be counted.';
    return counted ? describe(drafts, published) : <Skeleton width="12rem" height="1lh" />;
  }

  return (
    <Card as="section" aria-label="Posts" className={styles.card}>
      <div>
        <CardLabel icon="newspaper">Posts</CardLabel>
        <p className={styles.counts}>{showCounts()}</p>
      </div>
      <div className={styles.links}>
        <ButtonLink to="/admin/allBlogs" variant="secondary" size="sm">
          {drafts > 0 ? 'Review Drafts' : 'See Posts'}
        </ButtonLink>
        <ButtonLink to="/admin/addBlog" variant="secondary" size="sm">
          <MenuIcon name="pen" />
          Write a Post
        </ButtonLink>
      </div>
    </Card>
  );
}
