import { useEffect } from 'react';
import { TAKEN_OVER } from './hold-input';

/** Says that this part of the page works now, so that what was done to it too early is done again. */
export function useTakeOver(): void {
  // After the effects around it, and outside React's own work.
  useEffect(() => queueMicrotask(() => dispatchEvent(new Event(TAKEN_OVER))), []);
}
