import { isFileAnswer, wordAnswer } from '@foyer-club/shared/internal/rules';
import { t, type Answers, type Question } from '@foyer-club/shared/rules';
import { storedQuestionsOf } from '../events/questions';
import type { EventRow } from '../events/tables';
import type { ShownAnswer } from './attendee-replies';

type Asked = Pick<Question, 'id' | 'label' | 'kind'>;

const byQuestion = (stored: string): Map<string, Answers[string]> =>
  new Map(Object.entries(JSON.parse(stored) as Answers));

/** Every question that somebody may have answered. */
export const askedOf = (event: EventRow): Asked[] =>
  storedQuestionsOf(event).map(({ id, label, kind, removed }) => ({
    id,
    kind,
    label: removed ? t('{label} (no longer asked)', { label }) : label,
  }));

/** One of a row's stored answers as text, which is empty if there is none. */
export const showAnswer = (stored: string, questionId: string): string =>
  wordAnswer(byQuestion(stored).get(questionId));

/** The questions that a row answers, in the event's order. */
export function showAnswers(event: EventRow, stored: string): ShownAnswer[] {
  const answers = byQuestion(stored);
  return askedOf(event).flatMap(({ id: questionId, label, kind }) => {
    const given = answers.get(questionId);
    const answer = wordAnswer(given);
    const fileId = isFileAnswer(given) ? given.id : undefined;
    return answer ? [{ questionId, label, kind, answer, fileId }] : [];
  });
}

/** What a search reads: all but the ticks, which hold no words. */
export const writtenIn = (stored: string): string =>
  [...byQuestion(stored).values()]
    .filter((answer) => typeof answer !== 'boolean')
    .map((answer) => wordAnswer(answer))
    .join(' ');

/** A tick box has the choices `true` and `false`. */
export function hasChosen(stored: string, questionId: string, choice: string): boolean {
  const picked = [byQuestion(stored).get(questionId) ?? false].flat();
  return picked.some((one) => (typeof one === 'boolean' ? String(one) : one) === choice);
}
