import { SLOT_NAMES } from '@foyer-club/shared/internal/rules';
import { t, type SlotName } from '@foyer-club/shared/rules';
import { z } from 'zod';

const NAME = '[a-z][a-z\\d-]{0,49}';
const OFFERED = new RegExp(`^${NAME}:${NAME}$`);

/** An entry of a module's `offers`. */
export const offeredSlot = z.string().regex(new RegExp(`^${NAME}$`), {
  error: () =>
    t('A slot’s name is up to 50 lower-case letters, digits and dashes, and starts with a letter.'),
});

export const slotName = z
  .string()
  .refine((name) => OFFERED.test(name) || SLOT_NAMES.some((builtIn) => builtIn === name), {
    error: ({ input }) =>
      t('There is no slot named {name}. Use one of {names}, or {shape} for another module’s.', {
        name: String(input),
        names: SLOT_NAMES.join(', '),
        shape: 'MODULE:NAME',
      }),
  }) as z.ZodType<SlotName>;
