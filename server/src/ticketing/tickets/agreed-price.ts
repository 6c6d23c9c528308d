import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { formatPrice, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { EventRow } from '../events/tables';
import type { TicketType } from '../events/ticket-types';
import { refuse } from '../refusals';
import { findType } from './choose-type';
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

export const priceOf = ({ currency }: EventRow, { priceMinor }: TicketType): Price => ({
  priceMinor,
  currency,
});

/** What somebody who waited or applied pays: the price when they did, or their type's if that is lower. */
export function priceNow(event: EventRow, agreed: Price & { ticketTypeId: string }): Price {
  const type = findType(event, agreed.ticketTypeId);
  const now = type ? priceOf(event, type) : agreed;
  const isLower =
    now.priceMinor === 0 ||
    (now.currency === agreed.currency && now.priceMinor < agreed.priceMinor);
  const { priceMinor, currency } = isLower ? now : agreed;
  return { priceMinor, currency };
}
