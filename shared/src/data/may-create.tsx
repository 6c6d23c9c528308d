import { Activity, useState, type ReactNode } from 'react';
import { readFailure } from '../api/failure';
import { useWords } from '../platform/words';
import { useSession } from '../session/use-session';
import { Notice } from '../ui/notice';
import { Skeleton } from '../ui/skeleton';
import { LogInLink } from './log-in-link';
import type { May } from './record-types';
import { RetryNotice } from './retry-notice';
import type { Read } from './use-read';

interface MayCreateProps {
  /** What `useMay` gave. */
  may: Read<May>;
  /** Your own words, by the `reason` that they stand for. */
  messages?: Record<string, string>;
  children?: ReactNode;
}

function WhyNot({ may: { data, error, isLoading, refetch }, messages }: MayCreateProps): ReactNode {
  const { t } = useWords();
  const { user } = useSession();
  if (!data && !error) return isLoading && <Skeleton height="3rem" />;

  const failure = readFailure(error, t('Check your connection, and try again.'));
  if (error && (failure.status ?? 500) >= 429)
    return <RetryNotice message={failure.message} onRetry={refetch} />;

  const reason = data?.reason ?? failure.code ?? '';
  const message = messages?.[reason] ?? data?.message ?? failure.message;
  if (!user && reason === 'not_signed_in') return <LogInLink />;
  return <Notice>{message}</Notice>;
}

/** Draws its children for somebody who could create a record now, and tells anybody else why not. */
export function MayCreate({ children, ...props }: MayCreateProps): ReactNode {
  const { user } = useSession();
  const isAllowed = props.may.data?.create === true;
  // A form that closes while somebody types is only hidden, so their text is there if it reopens.
  const [wasAllowed, setWasAllowed] = useState(false);
  if (isAllowed && !wasAllowed) setWasAllowed(true);

  return (
    <>
      {!isAllowed && <WhyNot {...props} />}
      {wasAllowed && (
        <Activity key={user?.id} mode={isAllowed ? 'visible' : 'hidden'}>
          {children}
        </Activity>
      )}
    </>
  );
}
