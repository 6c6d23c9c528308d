import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { PageStep } from './page-step';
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
      <PageStep disabled={page <= 1} to={Math.min(page - 1, pageCount)} onChange={onChange}>
        <ChevronLeft aria-hidden />
        {t('Previous')}
      </PageStep>
      <span aria-live="polite">{t('Page {page} of {pageCount}', { page, pageCount })}</span>
      <PageStep disabled={page >= pageCount} to={page + 1} onChange={onChange}>
        {t('Next')}
        <ChevronRight aria-hidden />
      </PageStep>
    </nav>
  );
}
