import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './select.module.css';

interface SelectProps extends ComponentProps<'select'> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

/** A labelled native select for filters, with `option` children. In a form, use `SelectField`. */
export function Select({ label, hideLabel = false, className, ...rest }: SelectProps): ReactNode {
  const ownId = useId();
  const id = rest.id ?? ownId;
  return (
    <div className={clsx(styles.select, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <select {...rest} id={id} />
    </div>
  );
}
