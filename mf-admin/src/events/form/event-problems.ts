// Each gives what is wrong with a filled-in field, or undefined.
import {
  currencyDecimals,
  EVENT_MESSAGES as MESSAGES,
  parseDecimal,
  toMinorUnits,
  parsePrice,
} from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';

export function findPriceProblem(typed: string, currency: string): string | undefined {
  const price = parsePrice(typed);
  if (price === undefined) return MESSAGES.priceNotANumber(typed);
  if (price < 0) return MESSAGES.priceNegative();
  if (price > LIMITS.eventPrice) return MESSAGES.priceTooHigh();
  return toMinorUnits(price, currency) === undefined
    ? MESSAGES.priceTooPrecise(currency, currencyDecimals(currency))
    : undefined;
}

export function findCapacityProblem(typed: string): string | undefined {
  const seats = parseDecimal(typed);
  if (seats === undefined) return MESSAGES.capacityNotANumber();
  const fits = Number.isInteger(seats) && seats >= 1 && seats <= LIMITS.eventCapacity;
  return fits ? undefined : MESSAGES.capacityOutOfRange();
}

/** Only the server knows how many seats are sold by now, so the upper bound is its to check. */
export function findAvailableTicketsProblem(typed: string): string | undefined {
  const seats = parseDecimal(typed) ?? NaN;
  return Number.isInteger(seats) && seats >= 0 ? undefined : MESSAGES.availableTicketsInvalid();
}

export function findDateProblem(typed: string): string | undefined {
  return Number.isNaN(Date.parse(`${typed}Z`)) ? MESSAGES.dateInvalid() : undefined;
}
