import type { ClubEvent } from '@foyer-club/shared';
import { createContext, use } from 'react';

export const HubEvent = createContext<ClubEvent | undefined>(undefined);

/** The event whose tab this is, as its hosts see it. It follows every change to an event or ticket. */
export function useHubEvent(): ClubEvent {
  const event = use(HubEvent);
  if (!event) throw new Error('useHubEvent is for the tabs of an event’s hub.');
  return event;
}
