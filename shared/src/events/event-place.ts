import type { ClubEvent } from '../api/generated-types';

/** Where an event happens, in words. */
export function eventPlace(event: Pick<ClubEvent, 'eventType' | 'location'>): string {
  if (event.eventType === 'online') return 'Online Event';
  return event.location || 'Location to be announced';
}
