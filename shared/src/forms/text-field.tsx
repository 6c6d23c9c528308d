import { useField } from 'formik';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type ControlProps, type FieldProps } from './field';

const LEFT_TO_RIGHT = /email|tel|url|number|numeric|decimal/;

/** A one-line input of any `type`. For numbers prefer `inputMode`, which takes any script's digits. */
export function TextField({
  name,
  label,
  hint,
  className,
  ...input
}: FieldProps & ControlProps<ComponentProps<'input'>>): ReactNode {
  const [binding] = useField<string>(name);
  const dir = LEFT_TO_RIGHT.test([input.type, input.inputMode].join()) ? 'ltr' : 'auto';
  return (
    <Field {...{ name, label, hint, className }}>
      {(ties) => <input dir={dir} {...input} {...binding} {...ties} />}
    </Field>
  );
}

/** An input for several lines. */
export function TextAreaField({
  name,
  label,
  hint,
  className,
  ...textarea
}: FieldProps & ControlProps<ComponentProps<'textarea'>>): ReactNode {
  const [binding] = useField<string>(name);
  return (
    <Field {...{ name, label, hint, className }}>
      {(ties) => (
        <textarea
          dir={binding.value ? 'auto' : undefined}
          rows={5}
          {...textarea}
          {...binding}
          {...ties}
        />
      )}
    </Field>
  );
}
