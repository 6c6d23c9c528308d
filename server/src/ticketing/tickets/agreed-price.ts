import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { formatPrice, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { refuse } from '../refusals';
import type { TicketRow } from './tables';

// Nobody owes more than a price that they saw.

export type Price = Pick<TicketRow, 'priceMinor' | 'currency'>;

const priceInvalid = (): string => t('seenPrice must have an amount and a currency.');

export const seenPrice = z
  .object(
    { amount: z.number({ error: priceInvalid }), currency: z.string({ error: priceInvalid }) },
    { error: priceInvalid },
  )
  .optional()
  .describe('The price that the person was shown, in major units. A higher one is refused.');
export type SeenPrice = z.output<typeof seenPrice>;

export const wordPrice = ({ priceMinor, currency }: Price): string =>
  formatPrice(toMajorUnits(priceMinor, currency), currency);

/** Refuses a price that is more than the one seen. A call that names none accepts any. */
export function checkPrice(price: Price, seen: SeenPrice): void {
  if (!seen || price.priceMinor === 0) return;
  const amount = toMajorUnits(price.priceMinor, price.currency);
  if (seen.currency !== price.currency || seen.amount < amount) {
    throw refuse('price_changed', { priceMinor: price.priceMinor, currency: price.currency });
  }
}

/** What somebody from the line pays: the price when they joined, or the event's if that is lower. */
export function priceFromLine(event: Price, place: Price): Price {
  const isLower =
    event.priceMinor === 0 ||
    (event.currency === place.currency && event.priceMinor < place.priceMinor);
  const { priceMinor, currency } = isLower ? event : place;
  return { priceMinor, currency };
}
