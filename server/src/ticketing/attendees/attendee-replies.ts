import { QUESTION_KINDS } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';

export const shownAnswer = z
  .object({
    questionId: z.string(),
    label: z.string(),
    kind: z.enum(QUESTION_KINDS),
    answer: z.string().describe('As text. For a file, its name.'),
    fileId: z.string().optional(),
  })
  .meta({ id: 'ShownAnswer' });
export type ShownAnswer = z.output<typeof shownAnswer>;

export const personDetails = {
  name: z.string(),
  email: z.string().optional(),
  phoneNumber: z.string().optional(),
  college: z.string().optional(),
  major: z.string().optional(),
  ticketType: z.string().optional().describe('Its name, if the event has named types.'),
  answers: z.array(shownAnswer),
};

const admission = z.object({ scanId: z.string(), at: z.iso.datetime() });

const attendee = z
  .object({
    id: z.string().describe('The ticket’s id or, for somebody waiting, their account’s.'),
    ...personDetails,
    walkIn: z.boolean(),
    added: z.literal(true).optional().describe('From a pasted list: only what was typed is shown.'),
    guestOf: z.string().optional().describe('The name of the holder who brings this guest.'),
    guests: z.array(z.string()).optional().describe('The names of this holder’s guests.'),
    ticket: z
      .object({
        price: z.number().describe('In major units.'),
        currency: z.string(),
        createdAt: z.iso.datetime(),
      })
      .optional(),
    arrival: admission.optional().describe('The first, to any session.'),
    sessions: z.record(z.string(), admission).optional().describe('Those attended, by id.'),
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
    applicants: z.int().describe('How many applications are undecided.'),
    seats: z.object({ free: z.int(), heldBack: z.int() }),
  })
  .meta({ id: 'AttendeeList' });
export type AttendeeList = z.output<typeof attendeeList>;
