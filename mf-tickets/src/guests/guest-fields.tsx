import { Button, IconButton } from '@foyer-club/shared';
import { TextField, useFormikContext, yup } from '@foyer-club/shared/forms';
import { plural, t } from '@foyer-club/shared/rules';
import { UserPlus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './guests.module.css';

export type Guests = { name: string }[];

export const guestsRule = (): ReturnType<typeof yup.array> =>
  yup.array(yup.object({ name: yup.string().trim().required(t('Enter your guest’s name')) }));

interface GuestFieldsProps {
  most: number;
  least?: number;
  /** The number of the first, where others have their tickets already. */
  first?: number;
}

/** The names in a form's `guests`. */
export function GuestFields({ most, least = 0, first = 1 }: GuestFieldsProps): ReactNode {
  const { values, setFieldValue, setFieldTouched } = useFormikContext<{ guests: Guests }>();
  const { guests } = values;
  const [addedAt, setAddedAt] = useState<number>();

  function add(): void {
    setAddedAt(guests.length);
    void setFieldTouched(`guests.${guests.length}.name`, false, false);
    void setFieldValue('guests', [...guests, { name: '' }]);
  }
  const remove = (index: number): void =>
    void setFieldValue(
      'guests',
      guests.filter((_, other) => other !== index),
    );

  return (
    <>
      {guests.map((_, index) => (
        <div key={index} className={styles.field}>
          <TextField
            name={`guests.${index}.name`}
            label={t('Name of guest {number}', { number: first + index })}
            autoComplete="off"
            autoFocus={index === addedAt}
          />
          {guests.length > least && (
            <IconButton
              label={t('Remove guest {number}', { number: first + index })}
              onClick={() => remove(index)}
            >
              <X aria-hidden />
            </IconButton>
          )}
        </div>
      ))}
      {guests.length < most && (
        <p className={styles.add}>
          <Button variant="secondary" size="sm" onClick={add}>
            <UserPlus aria-hidden />
            {guests.length > 0 ? t('Add another guest') : t('Add a guest')}
          </Button>
          {least === 0 &&
            plural(most, 'You can bring {count} guest.', 'You can bring up to {count} guests.')}
        </p>
      )}
    </>
  );
}
