import { RULE_NAMES } from '@foyer-club/shared/internal/rules';
import { ROLES } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { Reader } from '../../core/database/open-database';
import { toIso } from '../../core/to-iso';
import { isGuest } from './guests';
import type { UserRow } from './tables';

const identity = z.object({
  id: z.string(),
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  language: z.string().nullable().describe('Null until the person has chosen one.'),
  hasPassword: z.boolean(),
  isGuest: z.boolean().describe('A guest can join only the events that are open to anyone.'),
});

export const sessionUser = identity
  .extend({
    rules: z.array(z.enum(RULE_NAMES)).describe('The rules that this person holds for anything.'),
  })
  .meta({ id: 'SessionUser' });

export const userRecord = identity
  .extend({
    pendingEmail: z.string().nullable(),
    phoneNumber: z.string().nullable(),
    college: z.string().nullable(),
    major: z.string().nullable(),
    studentNumber: z.string().nullable(),
    mayCreateEvents: z.literal(true).optional().describe('An admin has let them create events.'),
    signedUp: z.boolean().optional().describe('In lists: they made the account themselves.'),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'User' });

export const userReply = z
  .object({ success: z.literal(true), message: z.string(), data: userRecord })
  .meta({ id: 'UserReply' });

export async function toUser(db: Reader, row: UserRow): Promise<z.infer<typeof userRecord>> {
  const { passwordHash, searchText, joinedAsGuest, createdAt, ...shown } = row;
  return {
    ...shown,
    _id: row.id,
    mayCreateEvents: row.mayCreateEvents === 1 || undefined,
    hasPassword: passwordHash !== null,
    isGuest: await isGuest(db, row),
    createdAt: toIso(createdAt),
  };
}

export async function toUserReply(
  db: Reader,
  row: UserRow,
  message: string,
): Promise<z.infer<typeof userReply>> {
  return { success: true, message, data: await toUser(db, row) };
}
