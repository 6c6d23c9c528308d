import { yup } from '@foyer-club/shared/forms';
import { offersChoices, QUESTION_MESSAGES as MESSAGES } from '@foyer-club/shared/internal/rules';
import { QUESTION_LIMITS as LIMITS } from '@foyer-club/shared/rules';
import { checkedBy, text } from '../../panel/checked-by';
import { readChoices } from './question-drafts';

function findChoicesProblem(typed: string): string | undefined {
  const choices = readChoices(typed);
  if (choices.length < LIMITS.minChoices) return MESSAGES.tooFewChoices();
  if (choices.length > LIMITS.maxChoices) return MESSAGES.tooManyChoices();
  if (choices.some(({ length }) => length > LIMITS.choiceLength)) return MESSAGES.choiceTooLong();
  return new Set(choices).size < choices.length ? MESSAGES.choiceRepeated() : undefined;
}

export const questionsRule = yup.array(
  yup.object({
    label: text.required(MESSAGES.labelRequired).max(LIMITS.labelLength, MESSAGES.labelTooLong),
    choices: text.when('kind', {
      is: offersChoices,
      then: () => checkedBy(findChoicesProblem).required(MESSAGES.tooFewChoices),
    }),
  }),
);
