import { readFailure, toast, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useEffect } from 'react';
import { useMemberListBlogsQuery, type TypeFilter } from '../posts/blogs-api';

interface PostList {
  /** Undefined while they load. */
  posts?: Blog[];
  pageCount: number;
  failure?: string;
  retry: () => unknown;
}

/** The server's reason, or else the exception's. */
function describeFailure(error: object): string {
  const thrown = 'error' in error && typeof error.error === 'string' ? error.error : '';
  const fallback = t('Failed to load blog posts. Please try again later.');
  return readFailure(error, thrown.replace(/^\w*Error: /, '') || fallback).message;
}

/** One page of posts. A failure is also announced in a toast. */
export function usePostList(type: TypeFilter, page: number): PostList {
  const { currentData, data, error, isFetching, refetch } = useMemberListBlogsQuery({ type, page });
  const posts = currentData?.success ? currentData.data?.blogs : undefined;

  function findFailure(): string | undefined {
    if (isFetching) return undefined;
    if (error) return describeFailure(error);
    return posts ? undefined : t('Failed to fetch blogs. Unexpected response format.');
  }

  const failure = findFailure();
  useEffect(() => {
    if (failure) toast.error(failure);
  }, [failure]);

  // The previous reply's count keeps the page buttons, and their focus, while the next page loads.
  const pageCount = Math.max(1, data?.data?.totalPages ?? 1);
  return { posts, pageCount, failure, retry: refetch };
}
