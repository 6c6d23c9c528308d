import { RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { Button } from './button';
import { EmptyState } from './empty-state';

interface ErrorStateProps {
  title?: string;
  /** The cause, in words that the reader can act on. */
  message?: ReactNode;
  /** Adds a "Try again" button. */
  onRetry?: () => unknown;
  className?: string;
}

/** Stands in for content that failed to load. */
export function ErrorState({ title, message, onRetry, className }: ErrorStateProps): ReactNode {
  const { t } = useWords();
  const retry = onRetry && (
    <Button variant="secondary" onClick={() => void onRetry()}>
      <RotateCw aria-hidden />
      {t('Try again')}
    </Button>
  );
  return (
    <div role="alert" className={className}>
      <EmptyState
        icon={<TriangleAlert />}
        title={title ?? t('Something went wrong')}
        action={retry}
      >
        {message}
      </EmptyState>
    </div>
  );
}
