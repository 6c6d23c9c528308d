import {
  AUDIENCES,
  EVENT_MESSAGES,
  EVENT_TYPES,
  isSlug,
  isWebAddress,
  parseDecimal,
  parsePrice,
  slugInvalid,
} from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { editFields } from '../../core/edits/edit-fields';
import { uploadedFile } from '../../core/http/multipart-upload';
import { requiredText } from '../../core/http/schemas';
import type { Words } from '../../core/languages/words';
import { questionList } from './question-form';

/** A number from JSON, or as somebody typed it into a form. */
function typedNumber(
  required: Words,
  notANumber: (typed: unknown) => string,
  parse = parseDecimal,
): z.ZodType<number, number | string> {
  return z
    .union([z.number(), z.string().trim().min(1, { error: required })], {
      error: ({ input }) =>
        input === undefined || input === null ? required() : notANumber(input),
    })
    .transform((typed, context) => {
      const number = typeof typed === 'number' ? typed : parse(typed);
      if (number === undefined) context.addIssue(notANumber(typed));
      return number ?? z.NEVER;
    })
    .pipe(z.number({ error: ({ input }) => notANumber(input) }));
}

const DATE_FORMAT = 'An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00.';
const optionalDate = z
  .string({ error: EVENT_MESSAGES.dateInvalid })
  .trim()
  .optional()
  .describe(`${DATE_FORMAT} Empty restores the default.`);

const eventFields = z.object({
  coverImage: uploadedFile(EVENT_MESSAGES.coverRequired),
  title: requiredText(EVENT_MESSAGES.titleRequired).max(LIMITS.eventTitleLength, {
    error: EVENT_MESSAGES.titleTooLong,
  }),
  description: requiredText(EVENT_MESSAGES.descriptionRequired).max(LIMITS.eventDescriptionLength, {
    error: EVENT_MESSAGES.descriptionTooLong,
  }),
  price: typedNumber(EVENT_MESSAGES.priceRequired, EVENT_MESSAGES.priceNotANumber, parsePrice).pipe(
    z
      .number()
      .min(0, { error: EVENT_MESSAGES.priceNegative })
      .max(LIMITS.eventPrice, { error: EVENT_MESSAGES.priceTooHigh }),
  ),
  capacity: typedNumber(EVENT_MESSAGES.capacityRequired, () =>
    EVENT_MESSAGES.capacityNotANumber(),
  ).pipe(z.int({ error: EVENT_MESSAGES.capacityOutOfRange }).min(1).max(LIMITS.eventCapacity)),
  date: requiredText(EVENT_MESSAGES.dateRequired).describe(DATE_FORMAT),
  endDate: optionalDate,
  registrationOpensAt: optionalDate,
  registrationClosesAt: optionalDate,
  eventType: z.enum(EVENT_TYPES, { error: EVENT_MESSAGES.typeInvalid }).optional(),
  location: z
    .string({ error: () => t('Location must be text') })
    .trim()
    .max(LIMITS.eventLocationLength, { error: EVENT_MESSAGES.locationTooLong })
    .optional(),
  meetingLink: z
    .string({ error: EVENT_MESSAGES.meetingLinkInvalid })
    .trim()
    .max(LIMITS.linkLength, {
      error: () => t('Meeting link must be {most} characters or less', { most: LIMITS.linkLength }),
    })
    .refine((link) => link === '' || isWebAddress(link), {
      error: EVENT_MESSAGES.meetingLinkInvalid,
    })
    .optional(),
  audience: z
    .enum(AUDIENCES, { error: () => t('Audience must be students or anyone') })
    .optional()
    .describe('`students`, the default, is any account but a guest’s.'),
  slug: z
    .string({ error: slugInvalid })
    .trim()
    .refine((slug) => slug === '' || isSlug(slug), { error: slugInvalid })
    .transform((slug) => slug.toLowerCase() || undefined)
    .optional()
    .describe(
      'For `/e/{slug}`. If empty, a new event’s comes from its title, and a saved one’s stays.',
    ),
  questions: questionList.optional().describe('The whole list. In a multipart form, as JSON text.'),
});

export const newEvent = eventFields
  .extend({
    coverImage: eventFields.shape.coverImage.optional(),
    coverFrom: z
      .string({ error: () => t('coverFrom must be an event’s id') })
      .optional()
      .describe('In place of `coverImage`: the id of an event whose cover is copied.'),
  })
  .refine(({ coverImage, coverFrom }) => coverImage ?? coverFrom, {
    path: ['coverImage'],
    error: EVENT_MESSAGES.coverRequired,
    // Also when other fields are bad, so that a form hears of every problem at once.
    when: ({ value }) => typeof value === 'object' && value !== null,
  });
export type NewEvent = z.output<typeof newEvent>;

const availableTicketsInvalid = EVENT_MESSAGES.availableTicketsInvalid;

export const eventChanges = eventFields
  .extend({
    // Text here is the present cover's name, or a picker left empty. Neither is a change.
    coverImage: z.preprocess(
      (cover) => (typeof cover === 'string' ? undefined : cover),
      eventFields.shape.coverImage.optional(),
    ),
    availableTickets: typedNumber(availableTicketsInvalid, availableTicketsInvalid).pipe(
      z.int({ error: availableTicketsInvalid }).min(0),
    ),
    ...editFields,
  })
  .partial();
export type EventChanges = z.output<typeof eventChanges>;
