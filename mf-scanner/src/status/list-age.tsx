import { plural, t } from '@foyer-club/shared/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { STALE_AFTER_MS } from '../list/kept-list';

function describe(ageMs: number): string {
  const seconds = Math.floor(ageMs / 1000);
  if (ageMs <= STALE_AFTER_MS) return t('List updated just now');
  if (seconds < 60)
    return plural(seconds, 'List updated {count} s ago', 'List updated {count} s ago');
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60)
    return plural(minutes, 'List updated {count} min ago', 'List updated {count} min ago');
  return plural(
    Math.floor(minutes / 60),
    'List updated {count} h ago',
    'List updated {count} h ago',
  );
}

export function ListAge({ updatedAt }: { updatedAt: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p>{describe(now - updatedAt)}</p>;
}
