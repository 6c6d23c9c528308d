import { useSearchParams } from 'react-router';

/** Builds links between the account screens that keep the page the visitor first wanted. */
export function useAccountPath(): (path: string) => string {
  const [query] = useSearchParams();
  const next = query.get('next');
  return (path) => (next ? `${path}?${new URLSearchParams({ next })}` : path);
}
