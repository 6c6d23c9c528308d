import {
  CLUB_MESSAGES as MESSAGES,
  findDomainsProblem,
  findMajorsProblem,
  HEX_COLOUR,
  normaliseDomain,
  repeatsEarlier,
} from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { requiredText } from '../http/schemas';
import { languageField } from '../languages/language-field';
import { isCurrency, isRegion, isTimeZone } from './known-codes';

const text = (missing: string, most: number): z.ZodString =>
  requiredText(missing).max(most, MESSAGES.tooLong(most));

const code = (isKnown: (typed: string) => boolean, unknown: string): z.ZodString =>
  z.string(unknown).trim().toUpperCase().refine(isKnown, unknown);

function list(
  what: string,
  findProblem: (entries: string[]) => string | undefined,
): z.ZodArray<z.ZodString> {
  const notAList = `${what} must be a list of texts`;
  return z.array(z.string(notAList).trim(), notAList).superRefine((entries, context) => {
    const message = findProblem(entries);
    if (message) context.addIssue(message);
  });
}

const college = z.object(
  {
    name: text(MESSAGES.collegeRequired(), LIMITS.studyLength),
    majors: list('Majors', findMajorsProblem),
  },
  'A college must have a name and majors',
);

const colleges = z
  .array(college, MESSAGES.collegeCount())
  .min(1, MESSAGES.collegeCount())
  .max(LIMITS.clubListLength, { error: MESSAGES.collegeCount(), abort: true })
  .superRefine((all, context) => {
    const names = all.map(({ name }) => name);
    const index = names.findIndex((_, at) => repeatsEarlier(names, at));
    if (index < 0) return;
    context.addIssue({
      code: 'custom',
      path: [index, 'name'],
      message: MESSAGES.collegeRepeated(),
    });
  });

const aboutText = text(MESSAGES.textRequired(), LIMITS.clubAboutLength);
const UNKNOWN_ZONE = 'Time zone must be a name like Asia/Kuwait';

export const clubChanges = z
  .object({
    name: text(MESSAGES.nameRequired(), LIMITS.clubNameLength).overwrite((name) =>
      name.replace(/\s+/g, ' '),
    ),
    accent: z
      .string(MESSAGES.accentInvalid())
      .trim()
      .toLowerCase()
      .regex(HEX_COLOUR, MESSAGES.accentInvalid()),
    timeZone: z.string(UNKNOWN_ZONE).trim().refine(isTimeZone, UNKNOWN_ZONE),
    currency: code(isCurrency, 'Currency must be a code like KWD'),
    region: code(isRegion, 'Region must be a country code like KW'),
    language: languageField,
    digits: z.enum(['latn', 'arab'], { error: () => t('Digits must be latn or arab') }),
    about: z.object(
      {
        mission: aboutText,
        goal: aboutText,
        vision: aboutText,
        targeting: text(MESSAGES.textRequired(), LIMITS.clubTargetingLength),
      },
      'About must hold mission, goal, vision and targeting',
    ),
    colleges,
    allowedEmailDomains: list('Allowed domains', findDomainsProblem).overwrite((domains) => [
      ...new Set(domains.map(normaliseDomain)),
    ]),
  })
  .partial();
export type ClubChanges = z.output<typeof clubChanges>;
