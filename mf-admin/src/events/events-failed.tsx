import { ErrorState, readFailure } from '@foyer-club/shared';
import type { ReactNode } from 'react';

interface EventsFailedProps {
  error: unknown;
  onRetry: () => unknown;
}

export function EventsFailed({ error, onRetry }: EventsFailedProps): ReactNode {
  const { message } = readFailure(error, 'The site cannot be reached.');
  return <ErrorState message={`Error fetching events data: ${message}`} onRetry={onRetry} />;
}
