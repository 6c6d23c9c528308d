import { yup } from '@foyer-club/shared/forms';
import {
  CLUB_MESSAGES as MESSAGES,
  findDomainsProblem,
  findMajorsProblem,
  HEX_COLOUR,
  repeatsEarlier,
} from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { checkedBy, text, type FormSchema } from '../panel/checked-by';
import { readDomains, readMajors } from './club-values';

const filled = (missing: string, most: number): typeof text =>
  text.required(missing).max(most, MESSAGES.tooLong(most));

const aboutText = (): typeof text => filled(MESSAGES.textRequired(), LIMITS.clubAboutLength);

export const clubSchema = (): FormSchema =>
  yup.object({
    name: filled(MESSAGES.nameRequired(), LIMITS.clubNameLength),
    accent: text.required(MESSAGES.accentInvalid()).matches(HEX_COLOUR, MESSAGES.accentInvalid()),
    about: yup.object({
      mission: aboutText(),
      goal: aboutText(),
      vision: aboutText(),
      targeting: filled(MESSAGES.textRequired(), LIMITS.clubTargetingLength),
    }),
    colleges: yup
      .array(
        yup.object({
          name: filled(MESSAGES.collegeRequired(), LIMITS.studyLength),
          majors: checkedBy((typed) => findMajorsProblem(readMajors(typed))).required(
            MESSAGES.majorsRequired(),
          ),
        }),
      )
      .test('repeated', (colleges, context) => {
        const names = colleges?.map(({ name }) => name ?? '') ?? [];
        const index = names.findIndex((name, at) => name && repeatsEarlier(names, at));
        const problem = { path: `colleges[${index}].name`, message: MESSAGES.collegeRepeated() };
        return index < 0 || context.createError(problem);
      }),
    allowedEmailDomains: checkedBy((typed) => findDomainsProblem(readDomains(typed))),
  });
