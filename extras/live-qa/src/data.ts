import { moduleData, type RecordOf } from '@foyer-club/shared/data';
import declaration from '../module.config';

export const {
  useList,
  useCounts,
  useMay,
  useUpdate,
  useToggle,
  ConfirmRemoval,
  ExportButtons,
  RecordForm,
} = moduleData(declaration);

export type Question = RecordOf<typeof declaration, 'questions'>;

export const MAX_LENGTH = declaration.collections.questions.fields.text.max;
export const MAX_QUESTIONS = declaration.collections.questions.limit.max;

/** Gives a question's live total, or undefined until the totals are known. */
export function useVoteTotals(event: string): (question: Question) => number | undefined {
  const { data } = useCounts('votes', { where: { event }, live: true });
  const totals = data && new Map(data.map(({ question, count }) => [question, count]));
  return ({ id }) => totals && (totals.get(id) ?? 0);
}
