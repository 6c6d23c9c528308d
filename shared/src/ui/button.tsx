import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './button.module.css';
import spinnerStyles from './spinner.module.css';

interface ButtonLook {
  /** `primary` unless given. A screen should have one primary action. */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'sm' | 'md' | 'lg';
}

export interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** Disables the button and shows a spinner in it. */
  busy?: boolean;
}

function lookClasses({ variant = 'primary', size = 'md' }: ButtonLook): string {
  return clsx(styles.button, styles[variant], styles[size]);
}

/** A button. It submits a form only with `type="submit"`. An icon among its children is sized to fit. */
export function Button({
  variant,
  size,
  busy = false,
  disabled,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...rest}
      disabled={busy || disabled}
      aria-busy={busy || undefined}
      className={clsx(lookClasses({ variant, size }), className)}
    >
      {busy && <span className={spinnerStyles.ring} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. `to` is a route, or another site's full address. */
export function ButtonLink({
  variant,
  size,
  className,
  ...rest
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link {...rest} className={clsx(lookClasses({ variant, size }), className)} />;
}

interface IconButtonProps extends Omit<ButtonProps, 'busy'> {
  /** The button's accessible name and tooltip. */
  label: string;
}

/** A square button, `ghost` unless given, whose only child is an icon. */
export function IconButton({
  label,
  variant = 'ghost',
  className,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Button
      {...rest}
      variant={variant}
      aria-label={label}
      title={label}
      className={clsx(styles.square, className)}
    />
  );
}
