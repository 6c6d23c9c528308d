import type { ClubEvent } from '../api/generated-types';
import { t } from '../rules';

/** Where an event happens, in words. */
export function eventPlace(event: Pick<ClubEvent, 'eventType' | 'location'>): string {
  if (event.eventType === 'online') return t('Online Event');
  return event.location || t('Location to be announced');
}
