import { Notice, readFailure, useClub } from '@foyer-club/shared';
import { formatTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

interface RefreshFailedProps {
  /** What is still shown, in the plural. */
  shown: string;
  error: unknown;
  loadedAt?: number;
}

/** Stands beside what a page last loaded, while its polling fails. */
export function RefreshFailed({ shown, error, loadedAt = 0 }: RefreshFailedProps): ReactNode {
  const { timeZone } = useClub();
  return (
    <Notice tone="warning">
      These {shown} are from {formatTime(loadedAt, timeZone)}.{' '}
      {readFailure(error, 'The site cannot be reached.').message} This page keeps trying.
    </Notice>
  );
}
