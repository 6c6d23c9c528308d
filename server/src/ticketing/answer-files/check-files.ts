import { isFileAnswer } from '@foyer-club/shared/internal/rules';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import type { GivenAnswers } from '../tickets/read-answers';
import { TIME_TO_SEND } from './kept-files';

/** Refuses an answer that names a file, unless this person has just uploaded it for this event. */
export async function checkFiles(
  site: Site,
  userId: string,
  eventId: string,
  answers: GivenAnswers = {},
): Promise<void> {
  const named = Object.entries(answers).flatMap(([questionId, answer]) =>
    isFileAnswer(answer) ? [{ ...answer, questionId }] : [],
  );
  if (named.length === 0) return;

  const own = await site.db.read
    .selectFrom('answerFiles')
    .select(['id', 'name'])
    .where('userId', '=', userId)
    .where('eventId', '=', eventId)
    .where('createdAt', '>', site.now() - TIME_TO_SEND)
    .execute();
  const bad = named.find(
    ({ id, name }) => !own.some((file) => file.id === id && file.name === name),
  );
  if (bad) throw refuse('answer_not_a_file').at(`answers.${bad.questionId}`);
}
