import { usePlatform } from './platform-context';
import { useHydrated } from './use-hydrated';

/** `location.origin`, for a page that the server may draw. */
export function useOrigin(): string {
  const { drawn } = usePlatform();
  return useHydrated() || !drawn ? location.origin : drawn.origin;
}
