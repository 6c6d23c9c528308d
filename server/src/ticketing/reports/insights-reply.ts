import { z } from 'zod';

export const insights = z
  .object({
    registrations: z
      .array(z.object({ day: z.iso.date(), count: z.int() }))
      .describe('Valid tickets issued on each of the last 30 days, in the club’s zone.'),
    turnout: z
      .array(
        z.object({
          id: z.string(),
          title: z.string(),
          date: z.iso.datetime(),
          endDate: z.iso.datetime(),
          arrived: z.int(),
          expected: z.int(),
        }),
      )
      .describe('The latest in-person events that have started or admitted anybody.'),
    colleges: z
      .array(z.object({ college: z.string().optional(), arrived: z.int() }))
      .describe('Check-ins at all events by the holder’s college, the most first.'),
  })
  .meta({ id: 'Insights' });
export type Insights = z.output<typeof insights>;
