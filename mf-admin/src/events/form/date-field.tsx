import { useClub } from '@foyer-club/shared';
import { TextField, useField } from '@foyer-club/shared/forms';
import { serverNow } from '@foyer-club/shared/internal';
import { t, toWallTime } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';

interface DateFieldProps {
  name: string;
  label: string;
  hint: string;
}

/** A time on the club's clocks, wherever the admin's device is. */
export function DateField({ name, label, hint }: DateFieldProps): ReactNode {
  const { timeZone } = useClub();
  const [{ value }] = useField<string>(name);
  const [now] = useState(() => toWallTime(serverNow(), timeZone));
  return (
    <TextField
      name={name}
      label={label}
      hint={value && value < now ? `${hint} ${t('This time has passed.')}` : hint}
      type="datetime-local"
      // Without a maximum, browsers let the year run to six digits.
      max="2999-12-31T23:59"
    />
  );
}
