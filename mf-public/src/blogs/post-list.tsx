import { EmptyState, PagedGrid, Skeleton, type Blog } from '@foyer-club/shared';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePublicListBlogsQuery } from './blogs-api';
import styles from './blogs-page.module.css';
import { BlogsFailure, NoBlogsYet } from './list-states';
import { PostCard } from './post-card';

const limit = PAGE_SIZES.publicBlogs;

interface PostListProps {
  type: Blog['blogType'] | undefined;
  page: number;
  onPageChange: (page: number) => void;
}

export function PostList({ type, page, onPageChange }: PostListProps): ReactNode {
  const { data, currentData, error, refetch } = usePublicListBlogsQuery({ page, limit, type });

  if (error && !currentData) return <BlogsFailure error={error} onRetry={refetch} />;
  if (currentData?.total === 0) {
    if (!type) return <NoBlogsYet />;
    return (
      <EmptyState icon={<SearchX />} title={t('No blog posts found matching your criteria.')} />
    );
  }
  return (
    <PagedGrid
      page={page}
      pageCount={Math.ceil((data?.total ?? 0) / limit)}
      onPageChange={onPageChange}
      loading={!currentData}
    >
      {currentData?.data.map((post) => <PostCard key={post.id} post={post} />) ??
        Array.from({ length: limit }, (_, key) => (
          <Skeleton key={key} className={styles.placeholder} />
        ))}
    </PagedGrid>
  );
}
