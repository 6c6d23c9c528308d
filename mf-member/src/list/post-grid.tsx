import { EmptyState, ErrorState, PagedGrid, Skeleton, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { PostCard } from './post-card';
import styles from './post-grid.module.css';
import type { TypeFilter } from '../posts/blogs-api';
import { usePostList } from './use-post-list';

interface PostGridProps {
  type: TypeFilter;
  page: number;
  onPageChange: (page: number) => void;
  onEdit: (post: Blog) => void;
  onDelete: (post: Blog) => void;
}

export function PostGrid({ type, page, onPageChange, ...actions }: PostGridProps): ReactNode {
  const { posts, pageCount, failure, retry } = usePostList(type, page);

  if (failure) return <ErrorState message={t('Error: {failure}', { failure })} onRetry={retry} />;
  if (posts?.length === 0 && page === 1) {
    return (
      <EmptyState icon={<Newspaper />} title={t('No blog posts found matching your criteria.')}>
        {type === 'all' ? t('Choose Add New Blog to write the first one.') : t('Try another type.')}
      </EmptyState>
    );
  }

  return (
    <PagedGrid {...{ page, pageCount, onPageChange }} loading={!posts}>
      {posts?.map((post) => <PostCard key={post.id} post={post} {...actions} />) ?? (
        <>
          <p className={styles.loading}>{t('Loading blog posts...')}</p>
          <Skeleton className={styles.placeholder} />
          <Skeleton className={styles.placeholder} />
        </>
      )}
    </PagedGrid>
  );
}
