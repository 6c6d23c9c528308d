import { useField } from 'formik';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWords } from '../platform/words';
import { IconButton } from '../ui/button';
import { Field, type FieldProps } from './field';
import styles from './form.module.css';

interface PasswordFieldProps extends FieldProps {
  /** Tells a password manager whether to fill a password in or to offer a new one. */
  autoComplete: 'current-password' | 'new-password' | 'off';
}

/** A password input with a button that shows and hides what was typed. */
export function PasswordField({ autoComplete, ...field }: PasswordFieldProps): ReactNode {
  const { t } = useWords();
  const [binding] = useField<string>(field.name);
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(ties) => (
        <div className={styles.password}>
          <input
            {...binding}
            {...ties}
            type={shown ? 'text' : 'password'}
            autoComplete={autoComplete}
            dir="ltr"
            autoCapitalize="none"
            spellCheck={false}
          />
          <IconButton
            label={shown ? t('Hide password') : t('Show password')}
            size="sm"
            aria-controls={ties.id}
            // Peeking keeps the caret in the input, and a phone's keyboard open.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setShown(!shown)}
          >
            {shown ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
          </IconButton>
        </div>
      )}
    </Field>
  );
}
