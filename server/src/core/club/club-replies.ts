import { NEWCOMER_FIELDS } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import { z } from 'zod';

const text = z.string();

const about = z.object({ mission: text, goal: text, vision: text, targeting: text });
const studies = z.array(z.object({ name: text, translation: text }));

export const clubRecord = z.object({
  name: text,
  logo: text.optional(),
  accent: text,
  timeZone: text,
  currency: text,
  region: text,
  callingCode: text,
  language: text,
  digits: z.enum(['latn', 'arab']),
  about,
  colleges: z.array(z.object({ name: text, majors: z.array(text) })),
  translations: z.record(text, z.object({ name: text, about, studies })).optional(),
  allowedEmailDomains: z.array(text),
  universitySignIn: z.object({ name: text.optional() }).optional(),
  newcomerFields: z.array(z.enum(NEWCOMER_FIELDS)),
}) satisfies z.ZodType<Club>;

export const savedClubReply = z
  .object({ success: z.literal(true), message: text, data: clubRecord })
  .meta({ id: 'SavedClubReply' });

export const clubChoices = z
  .object({
    timeZones: z.array(text),
    currencies: z.array(text),
    regions: z.array(text),
    languages: z.array(text),
  })
  .meta({ id: 'ClubChoices' });

export function toSavedReply(data: Club, message: string): z.infer<typeof savedClubReply> {
  return { success: true, message, data };
}
