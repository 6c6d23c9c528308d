import { ButtonLink, Card, MenuIcon, Skeleton } from '@foyer-club/shared';
import { CardLabel } from '@foyer-club/shared/internal';
import { plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useMemberCountPostsQuery, useMemberCountPublishedQuery } from './post-counts-api';
import styles from './posts-summary.module.css';

function describe(drafts: number, published: number): string {
  if (drafts + published === 0) return t('Nobody has written a post yet.');
  const waiting =
    drafts === 0
      ? t('No drafts waiting')
      : plural(drafts, '{count} draft waiting', '{count} drafts waiting');
  return `${waiting} · ${plural(published, '{count} published', '{count} published')}`;
}

/** On the admin dashboard, how many posts wait to be published. */
export default function PostsSummary(): ReactNode {
  const { data: all, isError: allFailed } = useMemberCountPostsQuery();
  const { data: published, isError: publishedFailed } = useMemberCountPublishedQuery();
  const counted = all !== undefined && published !== undefined;
  const drafts = counted ? Math.max(0, all - published) : 0;

  function showCounts(): ReactNode {
    if (allFailed || publishedFailed) return t('The posts could not be counted.');
    return counted ? describe(drafts, published) : <Skeleton width="12rem" height="1lh" />;
  }

  return (
    <Card as="section" aria-label={t('Posts')} className={styles.card}>
      <div>
        <CardLabel icon="newspaper">{t('Posts')}</CardLabel>
        <p className={styles.counts}>{showCounts()}</p>
      </div>
      <div className={styles.links}>
        <ButtonLink to="/admin/allBlogs" variant="secondary" size="sm">
          {drafts > 0 ? t('Review Drafts') : t('See Posts')}
        </ButtonLink>
        <ButtonLink to="/admin/addBlog" variant="secondary" size="sm">
          <MenuIcon name="pen" />
          {t('Write a Post')}
        </ButtonLink>
      </div>
    </Card>
  );
}
