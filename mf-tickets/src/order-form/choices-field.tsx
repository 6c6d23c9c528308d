import { Field, useField } from '@foyer-club/shared/forms';
import { useEffect, type ReactNode } from 'react';
import styles from './order-form.module.css';

interface ChoicesFieldProps {
  name: string;
  label: string;
  choices: string[];
}

/** Tick boxes, of which any may be ticked. */
export function ChoicesField({ name, label, choices }: ChoicesFieldProps): ReactNode {
  const [{ value: picked }, , { setValue, setTouched }] = useField<string[]>(name);

  // A choice that the host has removed could not be unticked.
  useEffect(() => {
    const standing = picked.filter((choice) => choices.includes(choice));
    if (standing.length < picked.length) void setValue(standing);
  }, [picked, choices, setValue]);

  function toggle(choice: string, isTicked: boolean): void {
    void setTouched(true, false);
    void setValue(isTicked ? [...picked, choice] : picked.filter((other) => other !== choice));
  }

  return (
    <Field name={name} label={label}>
      {({ id, ...ties }) => (
        <div id={id} role="group" aria-label={label} className={styles.choices}>
          {choices.map((choice) => (
            <label key={choice}>
              <input
                {...ties}
                type="checkbox"
                name={name}
                checked={picked.includes(choice)}
                onChange={({ target }) => toggle(choice, target.checked)}
              />
              <bdi>{choice}</bdi>
            </label>
          ))}
        </div>
      )}
    </Field>
  );
}
