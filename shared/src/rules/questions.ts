import { t } from './translate';
import { isWebAddress } from './web-address';

/** Every kind of question that an event can ask at registration. */
export const QUESTION_KINDS = [
  'text',
  'choice',
  'checkbox',
  'longText',
  'choices',
  'link',
  'file',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Something that an event asks at registration. */
export interface Question {
  id: string;
  label: string;
  kind: QuestionKind;
  /** A required tick box must be ticked. */
  required: boolean;
  /** Only for a `choice`, of which one is picked, and for `choices`, of which any are. */
  choices?: string[];
}

/** A file that was uploaded as an answer. `GET /answer-files/{id}` downloads it. */
export interface FileAnswer {
  id: string;
  name: string;
}

/** By question id: text, the text of one choice or of several, whether a box is ticked, or a file. */
export type Answers = Record<string, string | string[] | boolean | FileAnswer>;

/** How many questions and choices there may be, and how long their texts. */
export const QUESTION_LIMITS = {
  questions: 10,
  labelLength: 200,
  minChoices: 2,
  maxChoices: 30,
  choiceLength: 100,
  answerLength: 300,
  longAnswerLength: 3000,
  fileMegabytes: 10,
} as const;

/** What the forms and the server say about a bad question or answer. */
export const QUESTION_MESSAGES = {
  tooMany: (): string =>
    t('An event can ask at most {most} questions', { most: QUESTION_LIMITS.questions }),
  labelRequired: (): string => t('Every question needs its wording'),
  labelTooLong: (): string =>
    t('A question must be {most} characters or less', { most: QUESTION_LIMITS.labelLength }),
  kindInvalid: (): string =>
    t('A question’s kind must be one of: {kinds}', { kinds: QUESTION_KINDS.join(', ') }),
  tooFewChoices: (): string =>
    t('A choice question needs at least {least} choices', { least: QUESTION_LIMITS.minChoices }),
  tooManyChoices: (): string =>
    t('A question can have at most {most} choices', { most: QUESTION_LIMITS.maxChoices }),
  choiceRequired: (): string => t('A choice cannot be empty'),
  choiceTooLong: (): string =>
    t('A choice must be {most} characters or less', { most: QUESTION_LIMITS.choiceLength }),
  choiceRepeated: (): string => t('A question cannot offer the same choice twice'),
  answerRequired: (): string => t('Please answer this question'),
  answerNotText: (): string => t('This answer must be text'),
  answerTooLong: (): string =>
    t('An answer must be {most} characters or less', { most: QUESTION_LIMITS.answerLength }),
  answerNotAChoice: (): string => t('Please pick one of the choices'),
  answerFarTooLong: (): string =>
    t('An answer must be {most} characters or less', { most: QUESTION_LIMITS.longAnswerLength }),
  answerNotChoices: (): string => t('Please pick only from the choices'),
  answerNotALink: (): string => t('Please give a whole link, starting with https://'),
  answerNotAFile: (): string => t('Please upload the file again'),
  fileTooLarge: (): string =>
    t('A file must be {most} MB or less', { most: QUESTION_LIMITS.fileMegabytes }),
  answerNotATick: (): string => t('This answer must be true or false'),
  tickRequired: (): string => t('Please tick this box to continue'),
} as const;

type AnswerFault = Extract<keyof typeof QUESTION_MESSAGES, `answer${string}` | 'tickRequired'>;

export function isFileAnswer(answer: unknown): answer is FileAnswer {
  const { id, name } = (answer ?? {}) as Partial<Record<keyof FileAnswer, unknown>>;
  return typeof id === 'string' && typeof name === 'string';
}

/** Whether a kind of question comes with `choices`. */
export const offersChoices = (kind: QuestionKind): boolean =>
  kind === 'choice' || kind === 'choices';

type Asked = Omit<Question, 'id'>;

function findTextFault({ kind, choices = [] }: Asked, text: string): AnswerFault | undefined {
  if (kind === 'choice') return choices.includes(text) ? undefined : 'answerNotAChoice';
  if (kind === 'longText') {
    return text.length > QUESTION_LIMITS.longAnswerLength ? 'answerFarTooLong' : undefined;
  }
  if (text.length > QUESTION_LIMITS.answerLength) return 'answerTooLong';
  return kind === 'link' && !isWebAddress(text) ? 'answerNotALink' : undefined;
}

/** What is wrong with the answer to one question, if anything. */
export function findAnswerFault(question: Asked, answer: unknown): AnswerFault | undefined {
  const { kind, required, choices = [] } = question;
  const ifMissing = required ? 'answerRequired' : undefined;
  if (kind === 'checkbox') {
    const ticked = answer ?? false;
    if (typeof ticked !== 'boolean') return 'answerNotATick';
    return required && !ticked ? 'tickRequired' : undefined;
  }
  if (kind === 'choices') {
    const picked = answer ?? [];
    if (!Array.isArray(picked)) return 'answerNotChoices';
    if (picked.length === 0) return ifMissing;
    return picked.every((one: string) => choices.includes(one)) ? undefined : 'answerNotChoices';
  }

  const given = answer ?? '';
  if (kind === 'file' && given !== '') return isFileAnswer(given) ? undefined : 'answerNotAFile';
  if (typeof given !== 'string') return 'answerNotText';
  return given.trim() ? findTextFault(question, given.trim()) : ifMissing;
}

/** As `findAnswerFault`, in words. */
export function checkAnswer(question: Asked, answer: unknown): string | undefined {
  const fault = findAnswerFault(question, answer);
  return fault && QUESTION_MESSAGES[fault]();
}

/** A faultless answer as it is kept, unless it is empty. */
function tidyAnswer({ choices = [] }: Asked, answer: unknown): Answers[string] | undefined {
  if (typeof answer === 'boolean') return answer;
  if (typeof answer === 'string') return answer.trim() || undefined;
  if (isFileAnswer(answer)) return { id: answer.id, name: answer.name };
  if (!Array.isArray(answer) || answer.length === 0) return undefined;
  return choices.filter((choice) => answer.includes(choice));
}

/** The answers worth keeping, trimmed, and what is wrong with any others, both by question id. */
export function checkAnswers(
  questions: readonly Question[],
  given: Record<string, unknown> = {},
): { answers: Answers; errors: Record<string, string> } {
  const byId = new Map(Object.entries(given));
  const answers: Answers = {};
  const errors: Record<string, string> = {};
  for (const question of questions) {
    const answer = byId.get(question.id);
    const error = checkAnswer(question, answer);
    const kept = tidyAnswer(question, answer);
    if (error) errors[question.id] = error;
    else if (kept !== undefined) answers[question.id] = kept;
  }
  return { answers, errors };
}

/** An answer as text, for a list or a sheet: a file by its name, and nothing for no answer. */
export function wordAnswer(answer: Answers[string] = ''): string {
  if (typeof answer === 'string') return answer;
  if (typeof answer === 'boolean') return answer ? t('Yes') : t('No');
  // Not commas, which a choice may well contain.
  return Array.isArray(answer) ? answer.join('; ') : answer.name;
}
