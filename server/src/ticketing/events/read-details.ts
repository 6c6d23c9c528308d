import { currencyDecimals, toMinorUnits, toMajorUnits } from '@foyer-club/shared/internal/rules';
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
export function readPrice(price: number, currency: string): number {
  const minor = toMinorUnits(price, currency);
  if (minor !== undefined) return minor;
  throw refuse('price_too_precise', { currency, decimals: currencyDecimals(currency) }).at('price');
}

/** An event's price once a form has been applied. Until it has tickets, a new one is in the club's currency. */
export function changePrice(
  { price, base }: Pick<EventChanges, 'price' | 'base'>,
  event: EventRow,
  clubCurrency: string,
): Partial<Pick<EventRow, 'priceMinor' | 'currency'>> {
  // Without a base, a program may be sending back every field that it read.
  const isEcho = !base && price === toMajorUnits(event.priceMinor, event.currency);
  if (price === undefined || isEcho) return {};
  const currency = event.issued === 0 ? clubCurrency : event.currency;
  return { priceMinor: readPrice(price, currency), currency };
}
