import { useClub, type Blog } from '@foyer-club/shared';
import { formatDate } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export function PostDate({ post, length }: { post: Blog; length: 'long' | 'short' }): ReactNode {
  const { timeZone } = useClub();
  const date = post.publishedAt ?? post.createdAt;
  if (Number.isNaN(Date.parse(date))) return <span>Unknown date</span>;
  return <time dateTime={date}>{formatDate(date, timeZone, length)}</time>;
}
