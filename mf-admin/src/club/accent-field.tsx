import { TextField, useField } from '@foyer-club/shared/forms';
import { HEX_COLOUR } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './accent-field.module.css';

/** A colour that can be typed or picked. */
export function AccentField(): ReactNode {
  const [{ value }, { initialValue }, { setValue }] = useField<string>('accent');
  return (
    <div className={styles.accent}>
      <TextField name="accent" label={t('Accent Colour')} spellCheck={false} dir="ltr" />
      <input
        type="color"
        aria-label={t('Pick a colour')}
        value={HEX_COLOUR.test(value) ? value.toLowerCase() : initialValue}
        onChange={({ target }) => void setValue(target.value)}
      />
    </div>
  );
}
