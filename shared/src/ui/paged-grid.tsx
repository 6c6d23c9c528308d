import { useEffect, useRef, type ReactNode } from 'react';
import { useHydrated } from '../platform/use-hydrated';
import { useWords } from '../platform/words';
import { LIST_ANCHOR } from './page-step';
import { Pagination } from './pagination';
import styles from './paged-grid.module.css';

interface PagedGridProps {
  page: number;
  pageCount: number;
  onPageChange: (page: number) => void;
  /** Says that the children are skeletons. */
  loading: boolean;
  children: ReactNode;
}

/** A page of cards above its `Pagination`. A page past the end turns to the last. */
export function PagedGrid({
  page,
  pageCount,
  onPageChange,
  loading,
  children,
}: PagedGridProps): ReactNode {
  const { t } = useWords();
  const grid = useRef<HTMLDivElement>(null);
  const id = useHydrated() ? undefined : LIST_ANCHOR;

  useEffect(() => {
    if (!loading && pageCount > 0 && page > pageCount) onPageChange(pageCount);
  }, [loading, page, pageCount, onPageChange]);

  function turnTo(next: number): void {
    // Scrolled first, since a change of the address's query keeps the page where it then is.
    grid.current?.scrollIntoView();
    onPageChange(next);
  }

  return (
    <>
      <div ref={grid} id={id} className={styles.grid}>
        {children}
      </div>
      <p role="status" className="visually-hidden">
        {loading && t('Loading...')}
      </p>
      <Pagination page={page} pageCount={pageCount} onChange={turnTo} />
    </>
  );
}
