import {
  AUDIENCES,
  EVENT_MESSAGES,
  EVENT_TYPES,
  isSame,
  isSlug,
  isWebAddress,
  slugInvalid,
  VISIBILITIES,
} from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { editFields } from '../../core/edits/edit-fields';
import { uploadedFile } from '../../core/http/multipart-upload';
import { requiredText } from '../../core/http/schemas';
import type { Words } from '../../core/languages/words';
import { DATE_FORMAT, typedNumber, typedPrice } from './form-fields';
import { questionList } from './question-form';
import { sessionList, ticketTypeList } from './shape-forms';

const guestsInvalid = (): string =>
  t('Guests for each holder must be a whole number from 0 to {most}', {
    most: LIMITS.guestsPerHolder,
  });

const optionalDate = z
  .string({ error: EVENT_MESSAGES.dateInvalid })
  .trim()
  .optional()
  .describe(`${DATE_FORMAT} Empty restores the default.`);

const eventFields = z.object({
  coverImage: uploadedFile(() => t('The cover must be a picture file')),
  title: requiredText(EVENT_MESSAGES.titleRequired).max(LIMITS.eventTitleLength, {
    error: EVENT_MESSAGES.titleTooLong,
  }),
  description: requiredText(EVENT_MESSAGES.descriptionRequired).max(LIMITS.eventDescriptionLength, {
    error: EVENT_MESSAGES.descriptionTooLong,
  }),
  price: typedPrice,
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
  ticketTypes: ticketTypeList
    .optional()
    .describe('The whole list, in place of `price`. In a multipart form, as JSON text.'),
  sessions: sessionList
    .optional()
    .describe(
      'The whole list, in place of `date`. A saved one that is left out is cancelled. In a multipart form, as JSON text.',
    ),
  visibility: z
    .enum(VISIBILITIES, { error: () => t('Visibility must be public, unlisted or draft') })
    .optional(),
  publishAt: z
    .string({ error: EVENT_MESSAGES.dateInvalid })
    .trim()
    .nullable()
    .optional()
    .describe(`When a draft becomes public. ${DATE_FORMAT} Empty is never.`),
  guestsPerHolder: typedNumber(guestsInvalid, guestsInvalid)
    .pipe(z.int({ error: guestsInvalid }).min(0).max(LIMITS.guestsPerHolder))
    .optional(),
});

type Listed = Partial<Record<'price' | 'date' | 'ticketTypes' | 'sessions', unknown>>;

/** The check of a field that a list can stand in for. */
const unlessListed = (
  field: 'price' | 'date',
  list: 'ticketTypes' | 'sessions',
  error: Words,
): z.core.$ZodCheck<Listed> =>
  z.refine<Listed>(
    (form) => form[field] !== undefined || (form[list] !== undefined && !isSame(form[list], [])),
    // Also when other fields are bad, so that a form hears of every problem at once.
    { path: [field], error, when: ({ value }) => typeof value === 'object' && value !== null },
  );

export const newEvent = eventFields
  .partial({ coverImage: true, price: true, date: true })
  .extend({
    coverFrom: z
      .string({ error: () => t('coverFrom must be an event’s id') })
      .optional()
      .describe('In place of `coverImage`: the id of an event whose cover is copied.'),
    modulesFrom: z
      .string({ error: () => t('modulesFrom must be an event’s id') })
      .optional()
      .describe('The id of an event whose modules are switched on for this one too.'),
  })
  .check(
    unlessListed('price', 'ticketTypes', EVENT_MESSAGES.priceRequired),
    unlessListed('date', 'sessions', EVENT_MESSAGES.dateRequired),
  );
export type NewEvent = z.output<typeof newEvent>;

const availableTicketsInvalid = EVENT_MESSAGES.availableTicketsInvalid;

export const eventChanges = eventFields
  .extend({
    // Text here is the present cover's name, or a picker left empty. Neither is a change.
    coverImage: z.preprocess(
      (cover) => (typeof cover === 'string' ? undefined : cover),
      eventFields.shape.coverImage.optional(),
    ),
    removeCover: z
      .union([z.boolean(), z.stringbool()], { error: () => t('removeCover must be true or false') })
      .describe('Goes back to the cover that is drawn from the title.'),
    availableTickets: typedNumber(availableTicketsInvalid, availableTicketsInvalid).pipe(
      z.int({ error: availableTicketsInvalid }).min(0),
    ),
    ...editFields,
  })
  .partial();
export type EventChanges = z.output<typeof eventChanges>;
