import { readFailure, useSession, type Blog } from '@foyer-club/shared';
import { BLOG_ROLES, isAllowed, t } from '@foyer-club/shared/rules';
import { useState } from 'react';
import { usePublicGetBlogQuery, usePublicGetOwnBlogQuery } from '../blogs/blogs-api';

type PostState =
  | { status: 'loading' | 'missing' }
  | { status: 'failed'; message: string }
  | { status: 'found'; post: Blog };

const isNotFound = (error: unknown): boolean => readFailure(error, '').status === 404;

/** Reads a post without waiting for the session, which matters only if it turns out unpublished. */
export function usePost(id: string): PostState {
  const { status: session, user } = useSession();
  const isWriter = isAllowed(BLOG_ROLES, user?.role);
  const [cameAsWriter] = useState(isWriter);
  const published = usePublicGetBlogQuery(id, { skip: isWriter && cameAsWriter });
  const asWriter = isWriter && (cameAsWriter || isNotFound(published.error));
  const own = usePublicGetOwnBlogQuery(id, { skip: !asWriter });
  const { currentData: reply, error } = asWriter ? own : published;

  if (isNotFound(error)) return { status: session === 'restoring' ? 'loading' : 'missing' };
  if (reply?.success)
    return reply.data ? { status: 'found', post: reply.data } : { status: 'missing' };
  if (reply) return { status: 'failed', message: t('Failed to fetch blog details') };
  if (!error) return { status: 'loading' };
  return { status: 'failed', message: readFailure(error, t('Failed to load blog')).message };
}
