import type { ClubEvent } from '@foyer-club/shared';
import { formatPrice, t } from '@foyer-club/shared/rules';
import { currencyFor, servesWaitlist } from '../event-state';

export function priceHint(clubCurrency: string, saved?: ClubEvent): string {
  const currency = saved ? currencyFor(saved, clubCurrency) : clubCurrency;
  return saved && saved.price > 0 && saved.currency !== currency
    ? t('It is {price}. A new price is in {currency}.', {
        price: formatPrice(saved.price, saved.currency),
        currency,
      })
    : t('In {currency}, paid at the door. 0 is free.', { currency });
}

export function capacityHint(saved: ClubEvent): string {
  if (saved.registrationState === 'ended') {
    return t('Registration has closed, so seats that you add are for walk-ins.');
  }
  return servesWaitlist(saved)
    ? t('Seats that you add go to the {waiting} waiting first.', { waiting: saved.waiting })
    : t('Seats that you add become available.');
}
