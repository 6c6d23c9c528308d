import { z } from 'zod';
import { eventSession } from '../events/event-replies';

const money = z.object({ amount: z.number().describe('In major units.'), currency: z.string() });
const scannerName = z.string().optional().describe('Absent once that account is deleted.');

const conflict = z
  .object({
    id: z.string(),
    kind: z
      .enum(['repeated', 'cancelled', 'wrongEvent', 'unknown'])
      .describe('What was wrong with the ticket that an offline door admitted.'),
    sessionId: z.string().optional(),
    holderName: z.string().optional(),
    admissions: z.array(
      z.object({ scanId: z.string(), at: z.iso.datetime(), by: scannerName, counted: z.boolean() }),
    ),
  })
  .meta({ id: 'DoorConflict' });
export type DoorConflict = z.output<typeof conflict>;

export const attendance = z
  .object({
    title: z.string(),
    date: z.iso.datetime(),
    endDate: z.iso.datetime(),
    sessions: z
      .array(eventSession.extend({ arrived: z.int(), cancelled: z.literal(true).optional() }))
      .optional()
      .describe('Those that stand, and cancelled ones that somebody came to.'),
    arrived: z.int().describe('At the session that was asked for, or else at any.'),
    expected: z.int().describe('All valid tickets, used or not.'),
    collected: z.array(money).describe('One sum for each currency that was paid in.'),
    collectors: z.array(money.extend({ name: scannerName, tickets: z.int() })),
    arrivals: z
      .array(z.object({ at: z.iso.datetime(), count: z.int() }))
      .describe('Each minute in which anybody arrived, in order.'),
    conflicts: z.array(conflict).describe('The latest first.'),
  })
  .meta({ id: 'Attendance' });
export type Attendance = z.output<typeof attendance>;
