import type { Question } from '@foyer-club/shared/rules';

/** A question as typed. */
export interface QuestionDraft {
  /** Follows the question when it moves, also before the server has given it an id. */
  key: string;
  id?: string;
  label: string;
  kind: Question['kind'];
  required: boolean;
  /** One on each line. */
  choices: string;
}

let drafts = 0;

export function newDraft(): QuestionDraft {
  return { key: `new-${++drafts}`, label: '', kind: 'text', required: false, choices: '' };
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
      choices: kind === 'choice' ? readChoices(choices) : undefined,
    })),
  );
}
