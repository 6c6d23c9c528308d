import { Lock, SearchX } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import { readFailure } from '../api/failure';
import { useWords } from '../platform/words';
import { EmptyState } from '../ui/empty-state';
import { ErrorState } from '../ui/error-state';
import { Spinner } from '../ui/spinner';
import { LogInLink } from './log-in-link';
import { RetryNotice } from './retry-notice';
import type { Read } from './use-read';

interface LoadedProps<Data> {
  read: Read<Data>;
  /** Holds the place meanwhile. A spinner unless given. */
  loading?: ReactNode;
  /** Stands in for a list with nothing in it. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Whether a `Loaded` further out already says that its data may be out of date. */
const WarnedContext = createContext(false);

function Failed({ error, refetch }: Read<unknown>): ReactNode {
  const { t } = useWords();
  const { status, message } = readFailure(error, t('Check your connection, and try again.'));
  if (status === 401)
    return <EmptyState icon={<Lock />} title={t('This needs an account')} action={<LogInLink />} />;
  if (status === 403) return <EmptyState icon={<Lock />} title={message} />;
  if (status === 404) return <EmptyState icon={<SearchX />} title={message} />;
  return <ErrorState title={t('This did not load')} message={message} onRetry={refetch} />;
}

/** Draws a read's data, or else its loading, empty, refused or failed state. */
export function Loaded<Data>({
  read,
  loading = <Spinner />,
  empty,
  children,
}: LoadedProps<Data>): ReactNode {
  const { t } = useWords();
  const { data, error, isLoading, isStale, refetch } = read;
  const isWarned = use(WarnedContext);
  if (error) return <Failed {...read} />;
  if (data === undefined) return isLoading ? loading : null;

  const isEmpty = empty !== undefined && Array.isArray(data) && data.length === 0;
  return (
    <WarnedContext value={isWarned || isStale}>
      {isStale && !isWarned && (
        <RetryNotice message={t('This may be out of date.')} onRetry={refetch} />
      )}
      {isEmpty ? empty : children(data)}
    </WarnedContext>
  );
}
