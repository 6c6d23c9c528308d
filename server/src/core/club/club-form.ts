import {
  CLUB_MESSAGES as MESSAGES,
  findDomainsProblem,
  findMajorsProblem,
  HEX_COLOUR,
  NEWCOMER_FIELDS,
  normaliseDomain,
  repeatsEarlier,
} from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { requiredText } from '../http/schemas';
import { languageField } from '../languages/language-field';
import type { Words } from '../languages/words';
import { isCurrency, isRegion, isTimeZone } from './known-codes';

const text = (missing: Words, most: number): z.ZodString =>
  requiredText(missing).max(most, { error: () => MESSAGES.tooLong(most) });

const code = (isKnown: (typed: string) => boolean, unknown: Words): z.ZodString =>
  z.string({ error: unknown }).trim().toUpperCase().refine(isKnown, { error: unknown });

function list(
  notAList: Words,
  findProblem: (entries: string[]) => string | undefined,
): z.ZodArray<z.ZodString> {
  return z
    .array(z.string({ error: notAList }).trim(), { error: notAList })
    .superRefine((entries, context) => {
      const message = findProblem(entries);
      if (message) context.addIssue(message);
    });
}

const college = z.object(
  {
    name: text(MESSAGES.collegeRequired, LIMITS.studyLength),
    majors: list(() => t('Majors must be a list of texts'), findMajorsProblem),
  },
  { error: () => t('A college must have a name and majors') },
);

const colleges = z
  .array(college, { error: MESSAGES.collegeCount })
  .min(1, { error: MESSAGES.collegeCount })
  .max(LIMITS.clubListLength, { error: MESSAGES.collegeCount, abort: true })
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

const aboutText = text(MESSAGES.textRequired, LIMITS.clubAboutLength);
const unknownZone = (): string => t('Time zone must be a name like Asia/Kuwait');

const translated = (most: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(most, { error: () => MESSAGES.tooLong(most) });

const translation = z.object({
  name: translated(LIMITS.clubNameLength).overwrite((name) => name.replace(/\s+/g, ' ')),
  about: z.object({
    mission: translated(LIMITS.clubAboutLength),
    goal: translated(LIMITS.clubAboutLength),
    vision: translated(LIMITS.clubAboutLength),
    targeting: translated(LIMITS.clubTargetingLength),
  }),
  studies: z
    .array(
      z.object({
        name: translated(LIMITS.studyLength),
        translation: translated(LIMITS.studyLength),
      }),
    )
    .overwrite((studies) => studies.filter(({ translation }) => translation)),
});
const unknownField = (): string =>
  t('Newcomer fields must be a list of these: {fields}', { fields: NEWCOMER_FIELDS.join(', ') });

export const clubChanges = z
  .object({
    name: text(MESSAGES.nameRequired, LIMITS.clubNameLength).overwrite((name) =>
      name.replace(/\s+/g, ' '),
    ),
    accent: z
      .string({ error: MESSAGES.accentInvalid })
      .trim()
      .toLowerCase()

      .regex(HEX_COLOUR, { error: MESSAGES.accentInvalid }),
    timeZone: z.string({ error: unknownZone }).trim().refine(isTimeZone, { error: unknownZone }),
    currency: code(isCurrency, () => t('Currency must be a code like KWD')),
    region: code(isRegion, () => t('Region must be a country code like KW')),
    language: languageField,
    digits: z.enum(['latn', 'arab'], { error: () => t('Digits must be latn or arab') }),
    about: z.object(
      {
        mission: aboutText,
        goal: aboutText,
        vision: aboutText,
        targeting: text(MESSAGES.textRequired, LIMITS.clubTargetingLength),
      },
      { error: () => t('About must hold mission, goal, vision and targeting') },
    ),
    colleges,
    translations: z.record(languageField, translation),
    allowedEmailDomains: list(
      () => t('Allowed domains must be a list of texts'),
      findDomainsProblem,
    ).overwrite((domains) => [...new Set(domains.map(normaliseDomain))]),
    newcomerFields: z
      .array(z.enum(NEWCOMER_FIELDS, { error: unknownField }), { error: unknownField })
      .overwrite((fields) => NEWCOMER_FIELDS.filter((field) => fields.includes(field))),
  })
  .partial();
export type ClubChanges = z.output<typeof clubChanges>;
