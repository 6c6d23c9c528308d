import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 200;

export interface Search {
  typed: string;
  setTyped: (typed: string) => void;
  /** What to search for: `typed`, once the typing pauses. */
  q: string;
}

export function useSearch(): Search {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return { typed, setTyped, q };
}
