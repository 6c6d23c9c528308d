import { RULE_NAMES } from '@foyer-club/shared/internal/rules';
import { ROLES } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { toIso } from '../../core/to-iso';
import type { UserRow } from './tables';

const identity = z.object({
  id: z.string(),
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  language: z.string().nullable().describe('Null until the person has chosen one.'),
});

export const sessionUser = identity
  .extend({
    rules: z.array(z.enum(RULE_NAMES)).describe('The rules that this person holds for anything.'),
  })
  .meta({ id: 'SessionUser' });

export const userRecord = identity
  .extend({
    pendingEmail: z.string().nullable(),
    hasPassword: z.boolean(),
    phoneNumber: z.string().nullable(),
    college: z.string().nullable(),
    major: z.string().nullable(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'User' });

export const userReply = z
  .object({ success: z.literal(true), message: z.string(), data: userRecord })
  .meta({ id: 'UserReply' });

export function toUser(row: UserRow): z.infer<typeof userRecord> {
  const { passwordHash, searchText, createdAt, ...shown } = row;
  return { ...shown, _id: row.id, hasPassword: passwordHash !== null, createdAt: toIso(createdAt) };
}

export function toUserReply(row: UserRow, message: string): z.infer<typeof userReply> {
  return { success: true, message, data: toUser(row) };
}
