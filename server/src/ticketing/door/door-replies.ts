import { z } from 'zod';

export const admission = z.object({
  scanId: z.string(),
  at: z.iso.datetime(),
  by: z.string().optional(),
});
export type Admission = z.output<typeof admission>;

const doorTicket = z
  .object({
    id: z.string(),
    name: z.string(),
    hash: z.string().describe('The first 32 hexadecimal digits of the SHA-256 of the code.'),
    price: z.number().describe('In major units.'),
    currency: z.string(),
    used: admission.optional().describe('The admission that counts.'),
    alsoUsed: z
      .array(admission)
      .optional()
      .describe('Later ones by offline doors. The first counts if `used` is undone.'),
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
    arrived: z.int(),
    expected: z.int().describe('All valid tickets, used or not.'),
    tickets: z.array(doorTicket),
    removed: z.array(z.string()).describe('The ids of tickets that are no longer valid.'),
  })
  .meta({ id: 'DoorList' });
export type DoorList = z.output<typeof doorList>;
