import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { usePublicListBlogsQuery } from '../blogs/blogs-api';
import { TeaserGrid } from '../blogs/teaser-grid';
import styles from './more-posts.module.css';

const ROW = 3;

/** The newest other posts. It is an extra, so it is simply absent when they cannot be had. */
export function MorePosts({ except }: { except: string }): ReactNode {
  const { data } = usePublicListBlogsQuery({ page: 1, limit: PAGE_SIZES.latestBlogs });
  const others = data?.data.filter(({ id }) => id !== except).slice(0, ROW);
  if (!others?.length) return null;
  return (
    <aside aria-labelledby="more-posts" className={styles.more}>
      <h2 id="more-posts">{t('Keep reading')}</h2>
      <TeaserGrid posts={others} />
    </aside>
  );
}
