// An event's ticket types and sessions, as a form sends them.
import { AUDIENCES, EVENT_MESSAGES, foldForSearch } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { parseIfText, requiredText } from '../../core/http/schemas';
import { DATE_FORMAT, typedNumber, typedPrice } from './form-fields';

const NAME_LENGTH = 100;
const CODE_LENGTH = 50;

const idInvalid = (): string => t('An id must be up to 40 letters, digits and hyphens');
const nameRequired = (): string => t('Name is required');
const nameTooLong = (): string =>
  t('Name must be {most} characters or less', { most: NAME_LENGTH });
const typesInvalid = (): string => t('Ticket types must be a JSON list of objects');
const sessionsInvalid = (): string => t('Sessions must be a JSON list of objects');
const quotaInvalid = (): string =>
  t('A quota must be a whole number from 1 to {most}', { most: LIMITS.eventCapacity });
const codeInvalid = (): string =>
  t('An access code must be text of {most} characters or less', { most: CODE_LENGTH });

export const accessCode = z
  .string({ error: codeInvalid })
  .trim()
  .max(CODE_LENGTH, { error: codeInvalid });

const isBlank = (sent: unknown): boolean =>
  sent === null || (typeof sent === 'string' && sent.trim() === '');

/** A field that is left empty counts as left out. */
const unlessBlank = <Value>(
  schema: z.ZodType<Value>,
): z.ZodOptional<z.ZodType<Value | undefined>> =>
  z.preprocess((sent) => (isBlank(sent) ? undefined : sent), schema.optional()).optional();

const id = unlessBlank(
  z
    .string({ error: idInvalid })
    .regex(/^[a-zA-Z\d-]{1,40}$/, { error: idInvalid })
    // Ids become the keys of objects.
    .refine((text) => !(text in Object.prototype), { error: idInvalid }),
).describe('Send it back to change a saved one. A new one needs none.');

const time = unlessBlank(z.string({ error: EVENT_MESSAGES.dateInvalid }).trim()).describe(
  DATE_FORMAT,
);

function refuseRepeats(
  context: z.RefinementCtx,
  field: string,
  values: (string | undefined)[],
  message: string,
): void {
  for (const [index, value] of values.entries()) {
    if (value && values.indexOf(value) < index) {
      context.addIssue({ code: 'custom', path: [index, field], message });
    }
  }
}

const checkIds = (list: { id?: string }[], context: z.RefinementCtx): void =>
  refuseRepeats(
    context,
    'id',
    list.map((item) => item.id),
    t('This id is used twice'),
  );

const ticketTypeForm = z.object(
  {
    id,
    name: z
      .string({ error: nameRequired })
      .trim()
      .max(NAME_LENGTH, { error: nameTooLong })
      .describe('May be empty if it is the only type.'),
    price: typedPrice,
    quota: unlessBlank(
      typedNumber(quotaInvalid, quotaInvalid).pipe(
        z.int({ error: quotaInvalid }).min(1).max(LIMITS.eventCapacity),
      ),
    ),
    opensAt: time,
    closesAt: time,
    audience: unlessBlank(
      z.enum(AUDIENCES, { error: () => t('Audience must be students or anyone') }),
    ).describe('Narrows the event’s.'),
    needsApproval: z
      .boolean({ error: () => t('“needsApproval” must be true or false') })
      .transform((needs): boolean | undefined => needs || undefined)
      .optional(),
    code: unlessBlank(accessCode).describe('Hides the type from whoever does not give it.'),
  },
  { error: typesInvalid },
);
export type TicketTypeForm = z.output<typeof ticketTypeForm>;

export const ticketTypeList = z.preprocess(
  parseIfText,
  z
    .array(ticketTypeForm, { error: typesInvalid })
    .max(LIMITS.ticketTypes, {
      error: () => t('An event can have at most {most} ticket types', { most: LIMITS.ticketTypes }),
    })
    .superRefine(checkIds)
    .superRefine((types, context) => {
      const names = types.map(({ name }) => foldForSearch(name));
      refuseRepeats(context, 'name', names, t('Another ticket type has this name'));
      for (const [index, { name }] of types.entries()) {
        if (name || types.length === 1) continue;
        context.addIssue({ code: 'custom', path: [index, 'name'], message: nameRequired() });
      }
    }),
);

const sessionForm = z.object(
  {
    id,
    name: requiredText(nameRequired).max(NAME_LENGTH, { error: nameTooLong }),
    date: requiredText(EVENT_MESSAGES.dateRequired).describe(DATE_FORMAT),
    endDate: time,
  },
  { error: sessionsInvalid },
);
export type SessionForm = z.output<typeof sessionForm>;

export const sessionList = z.preprocess(
  parseIfText,
  z
    .array(sessionForm, { error: sessionsInvalid })
    .max(LIMITS.sessions, {
      error: () => t('An event can have at most {most} sessions', { most: LIMITS.sessions }),
    })
    .superRefine(checkIds),
);
