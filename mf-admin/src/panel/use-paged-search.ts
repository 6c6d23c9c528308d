import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 200;

interface PagedSearch {
  typed: string;
  setTyped: (typed: string) => void;
  /** What to search for: `typed`, once the typing pauses. */
  q: string;
  page: number;
  setPage: (page: number) => void;
}

/** A list's search box and page. A new search starts from page 1. */
export function usePagedSearch(): PagedSearch {
  const [typed, setTyped] = useState('');
  const [{ q, page }, setView] = useState({ q: '', page: 1 });

  useEffect(() => {
    if (typed.trim() === q) return;
    const timer = setTimeout(() => setView({ q: typed.trim(), page: 1 }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, q]);

  return { typed, setTyped, q, page, setPage: (next) => setView({ q, page: next }) };
}
