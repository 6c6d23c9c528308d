import { useClub } from '@foyer-club/shared';
import { Field, useField } from '@foyer-club/shared/forms';
import { serverNow } from '@foyer-club/shared/internal';
import { t, toWallTime } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';

interface DateFieldProps {
  name: string;
  label: string;
  hint?: string;
  /** Takes the new time in the form's place. */
  onChange?: (time: string) => void;
}

/** A time on the club's clocks, wherever the host's device is. */
export function DateField({ name, label, hint = '', onChange }: DateFieldProps): ReactNode {
  const { timeZone } = useClub();
  const [binding] = useField<string>(name);
  const [now] = useState(() => toWallTime(serverNow(), timeZone));
  const hasPassed = binding.value !== '' && binding.value < now;
  return (
    <Field
      name={name}
      label={label}
      hint={hasPassed ? `${hint} ${t('This time has passed.')}` : hint}
    >
      {(ties) => (
        <input
          {...binding}
          {...ties}
          dir="auto"
          type="datetime-local"
          // Without a maximum, browsers let the year run to six digits.
          max="2999-12-31T23:59"
          onChange={onChange ? ({ target }) => onChange(target.value) : binding.onChange}
        />
      )}
    </Field>
  );
}
