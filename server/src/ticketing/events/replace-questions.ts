import { foldForSearch } from '@foyer-club/shared/internal/rules';
import type { Reader } from '../../core/database/open-database';
import type { QuestionForm } from './question-form';
import { storedQuestionsOf } from './questions';
import type { EventRow } from './tables';

const SHORTEST_MISSPELT_WORD = 5;

const wordsOf = (label: string): string[] =>
  foldForSearch(label).match(/[\p{L}\p{N}]+/gu) ?? [label];

/** One letter of a long word was added, dropped, changed or swapped with the next. */
function isRespelt(a: string, b: string): boolean {
  if (a === b) return true;
  if (Math.max(a.length, b.length) < SHORTEST_MISSPELT_WORD || /\p{N}/u.test(a + b)) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  const [x, y] = [a.slice(at), b.slice(at)];
  const swapped = x.charAt(1) + x.charAt(0) + x.slice(2);
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || swapped === y;
}

/** Only spelling may differ: no rule can tell a rewording from another question. */
function asksTheSame(was: Pick<QuestionForm, 'kind' | 'label'>, now: QuestionForm): boolean {
  const [before, after] = [wordsOf(was.label), wordsOf(now.label)];
  return (
    was.kind === now.kind &&
    before.length === after.length &&
    before.every((word, index) => isRespelt(word, after[index] ?? ''))
  );
}

async function countAnswers(db: Reader, eventId: string, questionId: string): Promise<number> {
  // An id holds nothing that LIKE or JSON would escape.
  const pattern = `%"${questionId}":%`;
  const tickets = db
    .selectFrom('tickets')
    .select('answers')
    .where('eventId', '=', eventId)
    .where('voidedAt', 'is', null);
  const line = db.selectFrom('waitlist').select('answers').where('eventId', '=', eventId);
  const applied = db
    .selectFrom('applications')
    .select('answers')
    .where('eventId', '=', eventId)
    .where('status', '!=', 'approved');
  const { count } = await db
    .selectFrom(tickets.unionAll(line).unionAll(applied).as('people'))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('answers', 'like', pattern)
    .executeTakeFirstOrThrow();
  return count;
}

export interface Replaced {
  label: string;
  answers: number;
}

/** An answered question that is changed into another loses its id, so the old one keeps its answers. */
export async function replaceQuestions(
  db: Reader,
  event: EventRow,
  sent: QuestionForm[] | undefined,
): Promise<{ questions?: QuestionForm[]; replaced: Replaced[] }> {
  if (!sent) return { replaced: [] };
  const stored = storedQuestionsOf(event);
  const questions = [];
  const replaced = [];
  for (const question of sent) {
    const was = stored.find(({ id }) => id === question.id);
    const isOther = was && !asksTheSame(was, question);
    const answers = isOther ? await countAnswers(db, event.id, was.id) : 0;
    if (was && answers > 0) replaced.push({ label: was.label, answers });
    questions.push(answers > 0 ? { ...question, id: undefined } : question);
  }
  return { questions, replaced };
}
