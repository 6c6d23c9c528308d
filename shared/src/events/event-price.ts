import type { ClubEvent } from '../api/generated-types';
import { formatPrice, t } from '../rules';

/** What an event costs, in words. */
export function eventPrice({ price, currency, ticketTypes }: ClubEvent): string {
  const lowest = formatPrice(price, currency);
  if (!ticketTypes.some((type) => !type.code && type.price > price)) return lowest;
  return price > 0 ? t('From {price}', { price: lowest }) : t('Free or paid');
}
