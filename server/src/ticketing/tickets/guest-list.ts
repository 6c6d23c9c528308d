import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { nameField } from '../../accounts/users/fields';
import type { EventRow } from '../events/tables';
import { refuse } from '../refusals';

const notGuests = (): string => t('Guests must be a list, each with a name.');

export const guestList = z
  .array(z.object({ name: nameField(() => t('Give each guest’s name.')) }, { error: notGuests }), {
    error: notGuests,
  })
  .max(LIMITS.guestsPerHolder, {
    error: () =>
      t('Guests are limited to {most} for each ticket.', { most: LIMITS.guestsPerHolder }),
  })
  .describe('Each gets a named ticket of the holder’s type: all of them, or nobody.');

export function checkGuestLimit({ guestsPerHolder: most }: EventRow, guests: number): void {
  if (guests <= most) return;
  throw (most === 0 ? refuse('no_guests') : refuse('too_many_guests', { most })).at('guests');
}
