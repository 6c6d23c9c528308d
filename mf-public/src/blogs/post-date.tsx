import { useClub, type Blog } from '@foyer-club/shared';
import { formatDate } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export function PostDate({ post, length }: { post: Blog; length: 'long' | 'short' }): ReactNode {
  const { timeZone } = useClub();
  if (Number.isNaN(Date.parse(post.createdAt))) return <span>Unknown date</span>;
  return <time dateTime={post.createdAt}>{formatDate(post.createdAt, timeZone, length)}</time>;
}
