import { useClub } from '@foyer-club/shared';
import { TextField, useField } from '@foyer-club/shared/forms';
import { toWallTime } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';

/** When an event starts on the club's clocks, wherever the admin's device is. */
export function DateField(): ReactNode {
  const { timeZone } = useClub();
  const [{ value }] = useField<string>('date');
  const [now] = useState(() => toWallTime(Date.now(), timeZone));
  const zone = `In the club’s time zone, ${timeZone.replaceAll('_', ' ')}.`;
  return (
    <TextField
      name="date"
      label="Date and Time"
      hint={value && value < now ? `${zone} This time has passed.` : zone}
      type="datetime-local"
      // Without a maximum, browsers let the year run to six digits.
      max="2999-12-31T23:59"
    />
  );
}
