import { checkAnswers, type Question } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { Refusal } from '../../core/refusal';

/** A body's `answers`. Only the event's questions can tell whether each is right. */
export const givenAnswers = z
  .record(z.string(), z.unknown(), 'Answers must be an object, by question id.')
  .optional()
  .describe('By question id: text, the text of a choice, or true or false for a tick box.');
export type GivenAnswers = z.output<typeof givenAnswers>;

/** The answers as they are stored. A refusal names each bad one as `answers.ID`. */
export function readAnswers(questions: Question[], given: GivenAnswers): string {
  const { answers, errors } = checkAnswers(questions, given);
  const problems = new Map(Object.entries(errors));
  const first = questions.find(({ id }) => problems.has(id));
  if (!first) return JSON.stringify(answers);
  throw new Refusal(
    400,
    `${first.label}: ${problems.get(first.id)}`,
    Object.fromEntries([...problems].map(([id, message]) => [`answers.${id}`, message])),
  );
}
