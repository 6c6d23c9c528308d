import type { ClubEvent } from '@foyer-club/shared';
import { useListPath } from '../events/list/from-list';
import { hubPath, MY_EVENTS } from './hub-path';

/** Where a saved form leads: back to All Events if it came from there and shows there, or to the hub. */
export function usePathAfterSaving(): (saved: ClubEvent | undefined) => string {
  const listPath = useListPath();
  return (saved) =>
    saved && (listPath === MY_EVENTS || saved.visibility !== 'public')
      ? hubPath(saved.id)
      : listPath;
}
