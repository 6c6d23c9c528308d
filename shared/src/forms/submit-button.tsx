import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../ui/button';

interface SubmitButtonProps extends Omit<ButtonProps, 'busy' | 'type'> {
  /** Replaces the children while the form is being sent. */
  busyLabel?: string;
}

/** Submits the `Form` around it, and is disabled until `onSubmit` settles. */
export function SubmitButton({ busyLabel, children, ...rest }: SubmitButtonProps): ReactNode {
  const { isSubmitting } = useFormikContext();
  return (
    <Button
      {...rest}
      type="submit"
      busy={isSubmitting}
      // A blur here could show a long error, and push the button away before the click ends.
      onMouseDown={(event) => event.preventDefault()}
    >
      {isSubmitting ? (busyLabel ?? children) : children}
    </Button>
  );
}
