import { findAnswerFault } from '@foyer-club/shared/internal/rules';
import { checkAnswers, t, type Question } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { Refusal } from '../../core/refusal';
import { reason } from '../refusals';

/** A body's `answers`. Only the event's questions can tell whether each is right. */
export const givenAnswers = z
  .record(z.string(), z.unknown(), { error: () => t('Answers must be an object, by question id.') })
  .optional()
  .describe(
    'By question id: text, the text of a choice, a list of those for `choices`, true or false for a tick box, or the `{id, name}` of an uploaded file.',
  );
export type GivenAnswers = z.output<typeof givenAnswers>;

const FAULT_CODES = {
  answerRequired: 'answer_required',
  answerNotText: 'answer_not_text',
  answerTooLong: 'answer_too_long',
  answerNotAChoice: 'answer_not_a_choice',
  answerFarTooLong: 'answer_far_too_long',
  answerNotChoices: 'answer_not_choices',
  answerNotALink: 'answer_not_a_link',
  answerNotAFile: 'answer_not_a_file',
  answerNotATick: 'answer_not_a_tick',
  tickRequired: 'tick_required',
} as const;

/** The answers as they are stored. A refusal names each bad one as `answers.ID`. */
export function readAnswers(questions: Question[], given: GivenAnswers): string {
  const byId = new Map(Object.entries(given ?? {}));
  const bad = questions.flatMap(({ id, ...question }) => {
    const fault = findAnswerFault(question, byId.get(id));
    return fault ? [{ id, label: question.label, problem: reason(FAULT_CODES[fault]) }] : [];
  });
  const [first] = bad;
  if (!first) return JSON.stringify(checkAnswers(questions, given).answers);
  throw new Refusal(
    reason('answers_invalid', { label: first.label, problem: first.problem }),
    Object.fromEntries(bad.map(({ id, problem }) => [`answers.${id}`, problem])),
  );
}
