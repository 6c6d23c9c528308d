import { t } from './translate';

/** Every kind of question that an event can ask at registration. */
export const QUESTION_KINDS = ['text', 'choice', 'checkbox'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Something that an event asks at registration. */
export interface Question {
  id: string;
  label: string;
  kind: QuestionKind;
  /** A required tick box must be ticked. */
  required: boolean;
  /** Only for a `choice`. */
  choices?: string[];
}

/** By question id: text, the text of a choice, or whether a box is ticked. */
export type Answers = Record<string, string | boolean>;

/** How many questions and choices there may be, and how long their texts. */
export const QUESTION_LIMITS = {
  questions: 10,
  labelLength: 200,
  minChoices: 2,
  maxChoices: 30,
  choiceLength: 100,
  answerLength: 300,
} as const;

/** What the forms and the server say about a bad question or answer. */
export const QUESTION_MESSAGES = {
  tooMany: (): string =>
    t('An event can ask at most {most} questions', { most: QUESTION_LIMITS.questions }),
  labelRequired: (): string => t('Every question needs its wording'),
  labelTooLong: (): string =>
    t('A question must be {most} characters or less', { most: QUESTION_LIMITS.labelLength }),
  kindInvalid: (): string => t('A question’s kind must be text, choice or checkbox'),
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
  answerNotATick: (): string => t('This answer must be true or false'),
  tickRequired: (): string => t('Please tick this box to continue'),
} as const;

type AnswerFault = Extract<keyof typeof QUESTION_MESSAGES, `answer${string}` | 'tickRequired'>;

/** What is wrong with the answer to one question, if anything. */
export function findAnswerFault(
  question: Omit<Question, 'id'>,
  answer: unknown,
): AnswerFault | undefined {
  const { kind, required, choices = [] } = question;
  if (kind === 'checkbox') {
    const ticked = answer ?? false;
    if (typeof ticked !== 'boolean') return 'answerNotATick';
    return required && !ticked ? 'tickRequired' : undefined;
  }

  const typed = answer ?? '';
  if (typeof typed !== 'string') return 'answerNotText';
  const text = typed.trim();
  if (!text) return required ? 'answerRequired' : undefined;
  if (kind === 'choice') {
    return choices.includes(text) ? undefined : 'answerNotAChoice';
  }
  return text.length > QUESTION_LIMITS.answerLength ? 'answerTooLong' : undefined;
}

/** As `findAnswerFault`, in words. */
export function checkAnswer(question: Omit<Question, 'id'>, answer: unknown): string | undefined {
  const fault = findAnswerFault(question, answer);
  return fault && QUESTION_MESSAGES[fault]();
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
    if (error) errors[question.id] = error;
    else if (typeof answer === 'boolean') answers[question.id] = answer;
    else if (typeof answer === 'string' && answer.trim()) answers[question.id] = answer.trim();
  }
  return { answers, errors };
}
