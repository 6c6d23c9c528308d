import { clsx } from 'clsx';
import { getIn, useField } from 'formik';
import { use, useId, type ReactNode } from 'react';
import styles from './form.module.css';
import { RefusalContext } from './refusal';

/** What every field takes. */
export interface FieldProps {
  /** The key in the form's values, and in the server's `errors`. */
  name: string;
  label: string;
  /** Help that stays under the control. */
  hint?: ReactNode;
  /** A class for the whole field. */
  className?: string;
}

/** A control's own props, less those that the field sets. */
export type ControlProps<Props> = Omit<
  Props,
  keyof FieldProps | 'id' | 'value' | 'onChange' | 'onBlur'
>;

interface FieldFrameProps extends FieldProps {
  /** Puts the label after the control, on the same line. */
  inline?: boolean;
  /** Draws the control, given the attributes that tie it to its label, hint and error. */
  children: (ties: {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby'?: string;
  }) => ReactNode;
}

function useFieldError(name: string): string | undefined {
  const [, meta] = useField<unknown>(name);
  const refusal = use(RefusalContext);
  if (meta.touched && meta.error) return meta.error;
  return refusal && getIn(refusal.values, name) === meta.value
    ? refusal.fieldErrors[name]
    : undefined;
}

/** The label, hint and error around a control. */
export function Field({
  name,
  label,
  hint,
  inline = false,
  className,
  children,
}: FieldFrameProps): ReactNode {
  const id = useId();
  const error = useFieldError(name);
  const describedBy = clsx(error && `${id}-error`, Boolean(hint) && `${id}-hint`) || undefined;
  return (
    <div className={clsx(styles.field, inline && styles.inline, className)}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': describedBy })}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
      <p id={`${id}-error`} aria-live="polite" className={styles.error}>
        {error}
      </p>
    </div>
  );
}
