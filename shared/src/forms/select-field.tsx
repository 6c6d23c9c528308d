import { useField, useFormikContext, type FormikValues } from 'formik';
import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { Field, type ControlProps, type FieldProps } from './field';

interface SelectFieldProps extends FieldProps, ControlProps<ComponentProps<'select'>> {
  /** The text fields and selects that a new choice empties, as a college does its major. */
  clears?: readonly string[];
}

/** A native select, with `option` children. */
export function SelectField({
  name,
  label,
  hint,
  className,
  clears = [],
  ...select
}: SelectFieldProps): ReactNode {
  const [binding] = useField<string>(name);
  const { values, setValues, setFieldTouched } = useFormikContext<FormikValues>();

  const choose = (event: ChangeEvent<HTMLSelectElement>): void => {
    if (clears.length === 0) return binding.onChange(event);
    for (const cleared of clears) void setFieldTouched(cleared, false, false);
    // One update, so that validation sees the choice and the emptied fields together.
    const emptied = Object.fromEntries(clears.map((cleared) => [cleared, '']));
    void setValues({ ...values, ...emptied, [name]: event.target.value });
  };

  return (
    <Field {...{ name, label, hint, className }}>
      {(ties) => <select {...select} {...binding} {...ties} onChange={choose} />}
    </Field>
  );
}
