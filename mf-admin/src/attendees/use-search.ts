import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 200;

/** A search box's text, and `q`: what it held when typing last paused. */
export function useSearch(): { typed: string; setTyped: (text: string) => void; q: string } {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return { typed, setTyped, q };
}
