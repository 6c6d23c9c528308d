import type { Question } from '@foyer-club/shared/rules';
import { newId } from '../../core/database/new-id';
import type { QuestionForm } from './question-form';
import type { EventRow } from './tables';

/** A question that is no longer asked stays on its event, so that its answers keep their heading. */
export type StoredQuestion = Question & { removed?: true };

type Asker = Pick<EventRow, 'questions'>;

/** Every question that an event has ever asked: the present ones, then the removed ones. */
export const storedQuestionsOf = ({ questions }: Asker): StoredQuestion[] =>
  JSON.parse(questions) as StoredQuestion[];

/** What an event asks now. */
export const questionsOf = (event: Asker): Question[] =>
  storedQuestionsOf(event).filter(({ removed }) => !removed);

/** An event's `questions` once a form has been applied. */
export function readQuestions(
  sent: QuestionForm[] | undefined,
  before: Asker = { questions: '[]' },
): string {
  if (!sent) return before.questions;
  const asked = sent.map((question) => ({ ...question, id: question.id || newId() }));
  const removed = storedQuestionsOf(before)
    .filter(({ id }) => !asked.some((question) => question.id === id))
    .map((question) => ({ ...question, removed: true }));
  return JSON.stringify([...asked, ...removed]);
}
