import { clsx } from 'clsx';
import {
  FormikProvider,
  useFormik,
  type FormikHelpers,
  type FormikProps,
  type FormikValues,
} from 'formik';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { Notice } from '../ui/notice';
import styles from './form.module.css';
import { placeMessages, RefusalContext, type Refusal } from './refusal';

interface FormProps<Values> {
  initialValues: Values;
  schema: AnyObjectSchema;
  /** Gets the values as typed. Let a failed call reject (`await save(values).unwrap()`). */
  onSubmit: (values: Values, helpers: FormikHelpers<Values>) => unknown;
  /** What to say when `onSubmit` rejects with no message from the server. */
  failureMessage?: string;
  children: ReactNode | ((form: FormikProps<Values>) => ReactNode);
  className?: string;
  'aria-label'?: string;
}

/**
 * A Formik form. When `onSubmit` rejects, it keeps what was typed, shows the server's `errors`
 * beside their fields and its message on top. A failed submit moves focus to the first problem.
 */
export function Form<Values extends FormikValues>({
  initialValues,
  schema,
  onSubmit,
  failureMessage = 'An error occurred',
  children,
  className,
  ...rest
}: FormProps<Values>): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState<Refusal>();
  const formik = useFormik({
    initialValues,
    validationSchema: schema,
    onReset: () => setRefusal(undefined),
    onSubmit: async (values, helpers) => {
      setRefusal(undefined);
      try {
        await onSubmit(values, helpers);
      } catch (error) {
        setRefusal({ ...placeMessages(error, failureMessage, ref.current), values });
      }
    },
  });

  const { submitCount, isSubmitting } = formik;
  useEffect(() => {
    if (submitCount > 0 && !isSubmitting) focusFirstProblem(ref.current);
  }, [submitCount, isSubmitting, refusal]);

  return (
    <FormikProvider value={formik}>
      <RefusalContext value={refusal}>
        <form
          {...rest}
          ref={ref}
          noValidate
          onSubmit={formik.handleSubmit}
          className={clsx(styles.form, className)}
        >
          {refusal && refusal.notices.length > 0 && (
            <Notice tone="danger" tabIndex={-1} data-refusal className={styles.refusal}>
              {refusal.notices.map((notice) => (
                <p key={notice}>{notice}</p>
              ))}
            </Notice>
          )}
          {typeof children === 'function' ? children(formik) : children}
        </form>
      </RefusalContext>
    </FormikProvider>
  );
}

function focusFirstProblem(form: HTMLFormElement | null): void {
  const field = form?.querySelector<HTMLElement>('[aria-invalid="true"]:enabled');
  (field ?? form?.querySelector<HTMLElement>('[data-refusal]'))?.focus();
}
