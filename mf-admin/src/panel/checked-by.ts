import { yup, type Form } from '@foyer-club/shared/forms';

export type FormSchema = Parameters<typeof Form>[0]['schema'];

export const text = yup.string().trim();

/** A rule from a function that says what is wrong with a filled-in field. */
export function checkedBy(findProblem: (typed: string) => string | undefined): typeof text {
  return text.test('problem', (typed, context) => {
    const message = typed && findProblem(typed);
    return message ? context.createError({ message }) : true;
  });
}
