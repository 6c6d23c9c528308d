import { useField } from 'formik';
import type { ReactNode } from 'react';
import { Field, type FieldProps } from './field';

/** A tick box for a boolean value. */
export function CheckboxField(field: FieldProps): ReactNode {
  const [{ name, checked, onChange, onBlur }] = useField({ name: field.name, type: 'checkbox' });
  return (
    <Field {...field} inline>
      {(ties) => <input type="checkbox" {...{ name, checked, onChange, onBlur }} {...ties} />}
    </Field>
  );
}
