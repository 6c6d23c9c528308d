import { TAKEN_OVER } from './hold-input';

/** After a reload, Back stays in this document. Until React is there to follow it, the server must. */
export function followHistory(): void {
  const address = (): string => location.pathname + location.search;
  const drawnFor = address();
  const follow = (): void => void (address() !== drawnFor && location.reload());
  addEventListener('popstate', follow);
  addEventListener(TAKEN_OVER, () => removeEventListener('popstate', follow));
}
