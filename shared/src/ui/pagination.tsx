import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { Button } from './button';
import styles from './pagination.module.css';

interface PaginationProps {
  /** Counts from 1. */
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
}

/** Previous, "Page X of Y" and Next. It draws nothing when one page holds everything. */
export function Pagination({ page, pageCount, onChange }: PaginationProps): ReactNode {
  const { t } = useWords();
  if (pageCount <= 1) return null;
  return (
    <nav aria-label={t('Pagination')} className={styles.pagination}>
      <Button
        variant="secondary"
        size="sm"
        disabled={page <= 1}
        onClick={() => onChange(Math.min(page - 1, pageCount))}
      >
        <ChevronLeft aria-hidden />
        {t('Previous')}
      </Button>
      <span aria-live="polite">{t('Page {page} of {pageCount}', { page, pageCount })}</span>
      <Button
        variant="secondary"
        size="sm"
        disabled={page >= pageCount}
        onClick={() => onChange(page + 1)}
      >
        {t('Next')}
        <ChevronRight aria-hidden />
      </Button>
    </nav>
  );
}
