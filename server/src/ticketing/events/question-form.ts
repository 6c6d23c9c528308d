import { QUESTION_MESSAGES } from '@foyer-club/shared/internal/rules';
import { QUESTION_LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { requiredText, parseIfText } from '../../core/http/schemas';

const notAList = (): string => t('Questions must be a JSON list');
const idInvalid = (): string => t('A question’s id must be up to 40 letters, digits and hyphens');

const areDistinct = (texts: string[]): boolean => new Set(texts).size === texts.length;

const common = z.object({
  id: z
    .string({ error: idInvalid })
    .regex(/^[a-zA-Z\d-]{0,40}$/, { error: idInvalid })
    .optional()
    .describe(
      'Send it back to keep a question’s answers. A new question needs none, and one that is changed into another gets a new one.',
    ),
  label: requiredText(QUESTION_MESSAGES.labelRequired).max(QUESTION_LIMITS.labelLength, {
    error: QUESTION_MESSAGES.labelTooLong,
  }),
  required: z
    .boolean({ error: () => t('A question’s “required” must be true or false') })
    .default(false),
});

const choices = z
  .array(
    requiredText(QUESTION_MESSAGES.choiceRequired).max(QUESTION_LIMITS.choiceLength, {
      error: QUESTION_MESSAGES.choiceTooLong,
    }),
    { error: QUESTION_MESSAGES.tooFewChoices },
  )
  .min(QUESTION_LIMITS.minChoices, { error: QUESTION_MESSAGES.tooFewChoices })
  .max(QUESTION_LIMITS.maxChoices, { error: QUESTION_MESSAGES.tooManyChoices })
  .refine(areDistinct, { error: QUESTION_MESSAGES.choiceRepeated });

const questionForm = z.discriminatedUnion(
  'kind',
  [
    common.extend({ kind: z.enum(['text', 'checkbox', 'longText', 'link', 'file']) }),
    common.extend({ kind: z.enum(['choice', 'choices']), choices }),
  ],
  { error: QUESTION_MESSAGES.kindInvalid },
);
export type QuestionForm = z.output<typeof questionForm>;

export const questionList = z.preprocess(
  parseIfText,
  z
    .array(questionForm, { error: notAList })
    .max(QUESTION_LIMITS.questions, { error: QUESTION_MESSAGES.tooMany })
    .refine((questions) => areDistinct(questions.flatMap(({ id }) => id || [])), {
      error: () => t('Two questions cannot have the same id'),
    }),
);
