import { offersChoices } from '@foyer-club/shared/internal/rules';
import type { Question } from '@foyer-club/shared/rules';
import { newKey, type Draft } from '../use-draft-list';

/** A question as typed. */
export interface QuestionDraft extends Draft {
  label: string;
  kind: Question['kind'];
  required: boolean;
  /** One on each line. */
  choices: string;
}

export function newDraft(): QuestionDraft {
  return { key: newKey(), label: '', kind: 'text', required: false, choices: '' };
}

export function draftOf({ choices = [], ...question }: Question): QuestionDraft {
  return { ...question, key: question.id, choices: choices.join('\n') };
}

export function readChoices(typed: string): string[] {
  return typed
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The questions as one field of a multipart form. */
export function questionsUpload(questions: QuestionDraft[]): string {
  return JSON.stringify(
    questions.map(({ id, label, kind, required, choices }) => ({
      id,
      label,
      kind,
      required,
      choices: offersChoices(kind) ? readChoices(choices) : undefined,
    })),
  );
}
