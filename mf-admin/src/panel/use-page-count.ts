import { useEffect } from 'react';

interface Paging {
  page: number;
  setPage: (page: number) => void;
  /** Undefined until the list has loaded. */
  total: number | undefined;
  size: number;
}

/** How many pages a list has. When a deletion empties the last one, it turns to the one before. */
export function usePageCount({ page, setPage, total, size }: Paging): number {
  const pageCount = total === undefined ? 0 : Math.max(1, Math.ceil(total / size));
  useEffect(() => {
    if (pageCount > 0 && page > pageCount) setPage(pageCount);
  }, [page, pageCount, setPage]);
  return pageCount;
}
