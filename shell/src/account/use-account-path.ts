import { useSearchParams } from 'react-router';

/** Builds links between the account screens that keep the page the visitor first wanted. */
export function useAccountPath(): (path: string) => string {
  const [query] = useSearchParams();
  const kept = [...query].filter(([name, value]) => value && ['next', 'eventId'].includes(name));
  return (path) => (kept.length > 0 ? `${path}?${new URLSearchParams(kept)}` : path);
}
