import { EmptyState, ErrorState, readFailure } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';

export function BlogsFailure({
  error,
  onRetry,
}: {
  error: unknown;
  onRetry: () => unknown;
}): ReactNode {
  const { message } = readFailure(error, t('Check your connection.'));
  return (
    <ErrorState message={t('Error fetching blogs: {message}', { message })} onRetry={onRetry} />
  );
}

export function NoBlogsYet(): ReactNode {
  return (
    <EmptyState icon={<Newspaper />} title={t('The first post is on its way')}>
      {t('Write-ups, slides, photos and links from the club will appear here.')}
    </EmptyState>
  );
}
