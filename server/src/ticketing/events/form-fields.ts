import { EVENT_MESSAGES, parseDecimal, parsePrice } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { Words } from '../../core/languages/words';

/** A number from JSON, or as somebody typed it into a form. */
export function typedNumber(
  required: Words,
  notANumber: (typed: unknown) => string,
  parse = parseDecimal,
): z.ZodType<number, number | string> {
  return z
    .union([z.number(), z.string().trim().min(1, { error: required })], {
      error: ({ input }) =>
        input === undefined || input === null ? required() : notANumber(input),
    })
    .transform((typed, context) => {
      const number = typeof typed === 'number' ? typed : parse(typed);
      if (number === undefined) context.addIssue(notANumber(typed));
      return number ?? z.NEVER;
    })
    .pipe(z.number({ error: ({ input }) => notANumber(input) }));
}

export const DATE_FORMAT =
  'An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00.';

export const typedPrice = typedNumber(
  EVENT_MESSAGES.priceRequired,
  EVENT_MESSAGES.priceNotANumber,
  parsePrice,
).pipe(
  z
    .number()
    .min(0, { error: EVENT_MESSAGES.priceNegative })
    .max(LIMITS.eventPrice, { error: EVENT_MESSAGES.priceTooHigh }),
);
