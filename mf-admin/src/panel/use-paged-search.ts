import { useState } from 'react';
import { useSearch, type Search } from './use-search';

interface PagedSearch extends Search {
  page: number;
  setPage: (page: number) => void;
}

/** A list's search box and page. A new search starts from page 1. */
export function usePagedSearch(): PagedSearch {
  const { typed, setTyped, q } = useSearch();
  const [view, setView] = useState({ q, page: 1 });
  if (view.q !== q) setView({ q, page: 1 });
  return { typed, setTyped, ...view, setPage: (page) => setView({ q, page }) };
}
