import { useClub, type Blog } from '@foyer-club/shared';
import { formatDate, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export function PostDate({ post, length }: { post: Blog; length: 'long' | 'short' }): ReactNode {
  const { timeZone } = useClub();
  const date = post.publishedAt ?? post.createdAt;
  if (Number.isNaN(Date.parse(date))) return <span>{t('Unknown date')}</span>;
  return (
    <time dateTime={date} suppressHydrationWarning>
      {formatDate(date, timeZone, length)}
    </time>
  );
}
