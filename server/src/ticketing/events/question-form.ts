import { QUESTION_MESSAGES } from '@foyer-club/shared/internal/rules';
import { QUESTION_LIMITS } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { requiredText, parseIfText } from '../../core/http/schemas';

const NOT_A_LIST = 'Questions must be a JSON list';
const ID_INVALID = 'A question’s id must be up to 40 letters, digits and hyphens';

const areDistinct = (texts: string[]): boolean => new Set(texts).size === texts.length;

const common = z.object({
  id: z
    .string(ID_INVALID)
    .regex(/^[a-zA-Z\d-]{0,40}$/, ID_INVALID)
    .optional()
    .describe(
      'Send it back to keep a question’s answers. A new question needs none, and one that is changed into another gets a new one.',
    ),
  label: requiredText(QUESTION_MESSAGES.labelRequired()).max(
    QUESTION_LIMITS.labelLength,
    QUESTION_MESSAGES.labelTooLong(),
  ),
  required: z.boolean('A question’s “required” must be true or false').default(false),
});

const choices = z
  .array(
    requiredText(QUESTION_MESSAGES.choiceRequired()).max(
      QUESTION_LIMITS.choiceLength,
      QUESTION_MESSAGES.choiceTooLong(),
    ),
    QUESTION_MESSAGES.tooFewChoices(),
  )
  .min(QUESTION_LIMITS.minChoices, QUESTION_MESSAGES.tooFewChoices())
  .max(QUESTION_LIMITS.maxChoices, QUESTION_MESSAGES.tooManyChoices())
  .refine(areDistinct, QUESTION_MESSAGES.choiceRepeated());

const questionForm = z.discriminatedUnion(
  'kind',
  [
    common.extend({ kind: z.enum(['text', 'checkbox']) }),
    common.extend({ kind: z.literal('choice'), choices }),
  ],
  QUESTION_MESSAGES.kindInvalid(),
);
export type QuestionForm = z.output<typeof questionForm>;

export const questionList = z.preprocess(
  parseIfText,
  z
    .array(questionForm, NOT_A_LIST)
    .max(QUESTION_LIMITS.questions, QUESTION_MESSAGES.tooMany())
    .refine(
      (questions) => areDistinct(questions.flatMap(({ id }) => id || [])),
      'Two questions cannot have the same id',
    ),
);
