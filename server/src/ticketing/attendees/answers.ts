import { wordAnswer } from '@foyer-club/shared/internal/rules';
import { t, type Answers, type Question } from '@foyer-club/shared/rules';
import { storedQuestionsOf } from '../events/questions';
import type { EventRow } from '../events/tables';

export type Asked = Pick<Question, 'id' | 'label'>;

/** Every question that somebody may have answered. */
export const askedOf = (event: EventRow): Asked[] =>
  storedQuestionsOf(event).map(({ id, label, removed }) => ({
    id,
    label: removed ? t('{label} (no longer asked)', { label }) : label,
  }));

/** One of a row's stored answers as text, which is empty if there is none. */
export function showAnswer(stored: string, questionId: string): string {
  return wordAnswer(new Map(Object.entries(JSON.parse(stored) as Answers)).get(questionId));
}
