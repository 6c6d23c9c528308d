import type { ClubEvent } from '@foyer-club/shared';
import { formatPrice } from '@foyer-club/shared/rules';
import { currencyFor, servesWaitlist } from '../event-state';

export function priceHint(clubCurrency: string, saved?: ClubEvent): string {
  const currency = saved ? currencyFor(saved, clubCurrency) : clubCurrency;
  return saved && saved.price > 0 && saved.currency !== currency
    ? `It is ${formatPrice(saved.price, saved.currency)}. A new price is in ${currency}.`
    : `In ${currency}, paid at the door. 0 is free.`;
}

export function capacityHint(saved: ClubEvent): string {
  if (saved.registrationState === 'ended') {
    return 'Registration has closed, so seats that you add are for walk-ins.';
  }
  return servesWaitlist(saved)
    ? `Seats that you add go to the ${saved.waiting} waiting first.`
    : 'Seats that you add become available.';
}
