import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/**
 * False on the server, and while React takes over what the server drew. Whatever only a browser knows
 * waits for it, and so does a `style` attribute, which the content policy refuses in markup.
 */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
