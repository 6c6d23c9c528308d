import { z } from 'zod';
import { eventSession } from '../events/event-replies';

export const admission = z.object({
  scanId: z.string(),
  at: z.iso.datetime(),
  by: z.string().optional(),
  sessionId: z.string().optional(),
});
export type Admission = z.output<typeof admission>;

const doorTicket = z
  .object({
    id: z.string(),
    name: z.string(),
    hash: z.string().describe('The first 32 hexadecimal digits of the SHA-256 of the code.'),
    price: z.number().describe('In major units.'),
    currency: z.string(),
    ticketTypeId: z.string().optional().describe('Absent for `general`.'),
    guestOf: z.string().optional().describe('The id of the ticket of whoever brings this guest.'),
    used: admission.optional().describe('The first admission, to any session.'),
    alsoUsed: z
      .array(admission)
      .optional()
      .describe(
        'The later ones, in order. Of all a ticket’s admissions to a session, the first counts.',
      ),
    registeredAt: z.iso.datetime().optional().describe('With `codeEnd`, it tells namesakes apart.'),
    codeEnd: z.string().optional().describe('The last four characters of the code.'),
  })
  .meta({ id: 'DoorTicket' });
export type DoorTicket = z.output<typeof doorTicket>;

export const doorList = z
  .object({
    cursor: z.string().describe('Send it as `since` to get only what changes from here on.'),
    full: z.boolean().describe('Whether `tickets` is the whole list, which replaces any other.'),
    serverTime: z.iso.datetime(),
    sessions: z.array(eventSession).optional().describe('All that stand, in every reply.'),
    ticketTypes: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .optional()
      .describe('All that have a name, in every reply.'),
    arrived: z.int().describe('With sessions, at the one nearest `serverTime`.'),
    expected: z.int().describe('All valid tickets, used or not.'),
    tickets: z.array(doorTicket),
    removed: z.array(z.string()).describe('The ids of tickets that are no longer valid.'),
  })
  .meta({ id: 'DoorList' });
export type DoorList = z.output<typeof doorList>;
