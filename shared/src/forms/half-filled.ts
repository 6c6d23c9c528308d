import { setIn, type FormikErrors } from 'formik';
import { t } from '../rules';

const adviceFor = (type: string): string =>
  type === 'datetime-local'
    ? t('Enter a whole date and a time, or clear every part')
    : t('Finish this, or clear every part of it');

/** A browser gives a half-filled date or time as empty text, which would pass for "none". */
export function findHalfFilled<Values>(form: HTMLFormElement | null): FormikErrors<Values> {
  return [...(form?.querySelectorAll('input') ?? [])]
    .filter(({ name, validity }) => name && validity.badInput)
    .reduce<FormikErrors<Values>>(
      (errors, { name, type }) => setIn(errors, name, adviceFor(type)) as FormikErrors<Values>,
      {},
    );
}
