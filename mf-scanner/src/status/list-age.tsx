import { useEffect, useState, type ReactNode } from 'react';
import { STALE_AFTER_MS } from '../list/kept-list';

function describe(ageMs: number): string {
  const seconds = Math.floor(ageMs / 1000);
  if (ageMs <= STALE_AFTER_MS) return 'just now';
  if (seconds < 60) return `${seconds} s ago`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ago`;
  return `${Math.floor(seconds / 3600)} h ago`;
}

export function ListAge({ updatedAt }: { updatedAt: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p>List updated {describe(now - updatedAt)}</p>;
}
