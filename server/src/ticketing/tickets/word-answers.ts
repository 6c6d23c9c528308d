import type { Answers, Question } from '@foyer-club/shared/rules';

/** Each answer beside its question's wording. Events keep the questions that they no longer ask. */
export function wordAnswers(row: { questions: string; answers: string }): object[] {
  const questions = JSON.parse(row.questions) as Question[];
  return Object.entries(JSON.parse(row.answers) as Answers).map(([id, answer]) => ({
    question: questions.find((question) => question.id === id)?.label ?? id,
    answer,
  }));
}
