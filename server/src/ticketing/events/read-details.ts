import { currencyDecimals, toMinorUnits } from '@foyer-club/shared/internal/rules';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import type { EventRow } from './tables';

type Place = Pick<EventRow, 'eventType' | 'location' | 'meetingLink'>;

const NOWHERE_YET: Place = { eventType: 'in-person', location: '', meetingLink: '' };

/** Where an event is once a form has been applied. It has a location or a link, never both. */
export function readPlace(form: EventChanges, before: Place = NOWHERE_YET): Place {
  const eventType = form.eventType ?? before.eventType;
  return eventType === 'online'
    ? { eventType, location: '', meetingLink: form.meetingLink ?? before.meetingLink }
    : { eventType, location: form.location ?? before.location, meetingLink: '' };
}

/** A price in minor units. */
export function readPrice(price: number, currency: string, field: string): number {
  const minor = toMinorUnits(price, currency);
  if (minor !== undefined) return minor;
  throw refuse('price_too_precise', { currency, decimals: currencyDecimals(currency) }).at(field);
}
