import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';

const attendee = z
  .object({
    id: z.string().describe('The ticket’s id or, for somebody waiting, their account’s.'),
    name: z.string(),
    email: z.string().optional(),
    phoneNumber: z.string().optional(),
    college: z.string().optional(),
    major: z.string().optional(),
    walkIn: z.boolean(),
    answers: z.array(z.object({ label: z.string(), answer: z.string() })),
    ticket: z
      .object({
        price: z.number().describe('In major units.'),
        currency: z.string(),
        createdAt: z.iso.datetime(),
      })
      .optional(),
    arrival: z.object({ scanId: z.string(), at: z.iso.datetime() }).optional(),
    position: z.int().optional().describe('The place on the waitlist, from 1.'),
  })
  .meta({ id: 'Attendee' });
export type Attendee = z.output<typeof attendee>;

const counts = z.object({
  all: z.int().describe('Ticket holders. People who are waiting are not among them.'),
  arrived: z.int(),
  notArrived: z.int(),
  walkIns: z.int(),
  waiting: z.int(),
});
export const attendeeFilter = z.enum(counts.keyof().options, {
  error: () => t('The filter must be all, arrived, notArrived, walkIns or waiting.'),
});
export type AttendeeFilter = z.output<typeof attendeeFilter>;

export const attendeeList = z
  .object({
    data: z.array(attendee),
    total: z.int().describe('How many match the filter and the search.'),
    counts: counts.describe('How many each filter has, whatever the search.'),
    seats: z.object({ free: z.int(), heldBack: z.int() }),
  })
  .meta({ id: 'AttendeeList' });
export type AttendeeList = z.output<typeof attendeeList>;
