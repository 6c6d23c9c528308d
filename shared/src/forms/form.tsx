import { clsx } from 'clsx';
import {
  FormikProvider,
  useFormik,
  type FormikHelpers,
  type FormikProps,
  type FormikValues,
} from 'formik';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useInRouterContext } from 'react-router';
import type { AnyObjectSchema, ValidateOptions } from 'yup';
import { useWords } from '../platform/words';
import { Notice } from '../ui/notice';
import styles from './form.module.css';
import { findHalfFilled } from './half-filled';
import { KeepThroughLogIn } from './keep-through-log-in';
import { LeaveGuard } from './leave-guard';
import { placeMessages, RefusalContext, type Refusal } from './refusal';
import { useReview } from './use-review';
import { isLongForm, useSubmissions } from './use-submissions';

interface FormProps<Values> {
  initialValues: Values;
  schema: AnyObjectSchema;
  /**
   * Gets the values as typed. Let a failed call reject (`await save(values).unwrap()`).
   * An edit sends `agreed` along: it holds the answers to what the server asked about it.
   */
  onSubmit: (values: Values, helpers: FormikHelpers<Values>, agreed: string) => unknown;
  /** What to say when `onSubmit` rejects with no message from the server. */
  failureMessage?: string;
  /** Names the draft in which the caller keeps the values. The form then lets people leave unasked. */
  draft?: string;
  children: ReactNode | ((form: FormikProps<Values>) => ReactNode);
  className?: string;
  'aria-label'?: string;
}

/**
 * A Formik form. When `onSubmit` rejects, it keeps what was typed, shows the server's `errors`
 * beside their fields and its message on top. A failed submit moves focus to the first problem.
 * A POST is done once however often it is pressed, and a long form asks before its text is lost.
 */
export function Form<Values extends FormikValues>({
  initialValues,
  schema,
  onSubmit,
  failureMessage,
  draft,
  children,
  className,
  ...rest
}: FormProps<Values>): ReactNode {
  const { t, say } = useWords();
  const ref = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState<Refusal>();
  const isOnPage = useInRouterContext();
  const [isLong, setIsLong] = useState(false);
  const { submit, sent, isWaiting } = useSubmissions(draft);
  const review = useReview();
  const formik = useFormik({
    initialValues,
    // yup words its messages before it returns, but for those of a test that waits.
    validationSchema: {
      validate: (values: Values, options: ValidateOptions) =>
        say(() => schema.validate(values, options)),
    },
    validate: () => say(() => findHalfFilled<Values>(ref.current)),
    onReset: () => setRefusal(undefined),
    onSubmit: async (values, helpers) => {
      setRefusal(undefined);
      const agreed = review.agreedFor(values);
      try {
        await submit(values, () => onSubmit(values, helpers, agreed));
        review.forget();
      } catch (error) {
        if (review.ask(error)) return;
        const fallback = failureMessage ?? t('An error occurred');
        setRefusal({ ...say(() => placeMessages(error, fallback, ref.current)), values });
      } finally {
        // Formik leaves this undone in a form that an `Activity` has hidden meanwhile.
        helpers.setSubmitting(false);
      }
    },
  });

  const { submitCount, isSubmitting } = formik;
  useEffect(() => {
    if (submitCount > 0 && !isSubmitting) focusFirstProblem(ref.current);
  }, [submitCount, isSubmitting, refusal]);

  const isGuarded = isOnPage && isLong && !draft;
  const isUnsaved = formik.dirty && formik.values !== sent;
  // Once its call has gone through, `onSubmit` is free to move on.
  const mayLoseWork = (): boolean => !isSubmitting || isWaiting();
  return (
    <FormikProvider value={formik}>
      <RefusalContext value={refusal}>
        <form
          {...rest}
          ref={(form) => {
            ref.current = form;
            if (form) setIsLong(isLongForm(form));
          }}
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
        {review.dialog(formik.submitForm)}
        {isGuarded && <KeepThroughLogIn isUnsaved={isUnsaved} />}
        {isGuarded && isUnsaved && <LeaveGuard when={mayLoseWork} />}
      </RefusalContext>
    </FormikProvider>
  );
}

function focusFirstProblem(form: HTMLFormElement | null): void {
  const field = form?.querySelector<HTMLElement>('[aria-invalid="true"]:enabled');
  (field ?? form?.querySelector<HTMLElement>('[data-refusal]'))?.focus();
}
