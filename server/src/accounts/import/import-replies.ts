import { z } from 'zod';
import { userRecord } from '../users/user-record';

const listedPerson = userRecord
  .pick({ name: true, email: true, phoneNumber: true, role: true, college: true, major: true })
  .extend({ row: z.number() });

const rowProblem = z.object({ row: z.number(), message: z.string() });

export const importReport = z
  .object({
    users: z.array(listedPerson).describe('Who gets an account'),
    existing: z.array(listedPerson).describe('Who has one already, which stays as it is'),
    problems: z.array(rowProblem).describe('The rows that are left out'),
    notes: z.array(z.string()).describe('Choices made in reading the file'),
  })
  .meta({ id: 'ImportReport' });

export type ListedPerson = z.infer<typeof listedPerson>;
export type RowProblem = z.infer<typeof rowProblem>;
export type ImportReport = z.infer<typeof importReport>;
