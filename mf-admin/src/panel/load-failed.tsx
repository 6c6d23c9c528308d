import { ErrorState, readFailure } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

interface LoadFailedProps {
  /** What comes before the cause, such as `Error fetching users:`. */
  prefix: string;
  error: unknown;
  onRetry: () => unknown;
}

export function LoadFailed({ prefix, error, onRetry }: LoadFailedProps): ReactNode {
  const { message } = readFailure(error, t('The site cannot be reached.'));
  return <ErrorState message={`${prefix} ${message}`} onRetry={onRetry} />;
}
