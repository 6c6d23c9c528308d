import type { ClubEvent } from '@foyer-club/shared';

/** The price on the page. The server refuses a seat or a place that would cost more. */
export const seenPriceOf = ({
  price,
  currency,
}: ClubEvent): { amount: number; currency: string } => ({
  amount: price,
  currency,
});
