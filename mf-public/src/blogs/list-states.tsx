import { EmptyState, ErrorState, readFailure } from '@foyer-club/shared';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';

export function BlogsFailure({
  error,
  onRetry,
}: {
  error: unknown;
  onRetry: () => unknown;
}): ReactNode {
  const { message } = readFailure(error, 'Check your connection.');
  return <ErrorState message={`Error fetching blogs: ${message}`} onRetry={onRetry} />;
}

export function NoBlogsYet(): ReactNode {
  return (
    <EmptyState icon={<Newspaper />} title="The first post is on its way">
      Write-ups, slides, photos and links from the club will appear here.
    </EmptyState>
  );
}
