import type { ClubEvent } from '../api/generated-types';
import { dataIn, useRead, type Read } from './use-read';

/** An event as the signed-in person may see it, so a draft too for its hosts. No id skips it. */
export function useEvent(id: string | undefined): Read<ClubEvent> {
  return useRead(id ? { path: `/events/${encodeURIComponent(id)}` } : undefined, dataIn<ClubEvent>);
}
