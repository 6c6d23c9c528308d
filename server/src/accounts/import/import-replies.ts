import { z } from 'zod';
import { userRecord } from '../users/user-record';
import { FIELDS } from './list-fields';

const listedPerson = userRecord
  .pick({ name: true, email: true, phoneNumber: true, role: true, college: true, major: true })
  .extend({
    row: z.number(),
    optedOut: z.boolean().describe('The list says that this person wants no mail'),
  });

const rowProblem = z.object({ row: z.number(), message: z.string() });

const listColumn = z.object({
  letter: z.string(),
  heading: z.string(),
  sample: z.string(),
  fills: z.array(z.enum(FIELDS)),
});

export const importReport = z
  .object({
    users: z.array(listedPerson).describe('Who gets an account'),
    existing: z.array(listedPerson).describe('Who has one already, which stays as it is'),
    problems: z.array(rowProblem).describe('The rows that are left out'),
    notes: z.array(z.string()).describe('Choices made in reading the file'),
    columns: z.array(listColumn).describe('The file’s columns, and the fields that each fills'),
    questions: z
      .array(z.object({ field: z.enum(FIELDS), message: z.string() }))
      .describe('The fields whose column must be chosen before anybody is read'),
  })
  .meta({ id: 'ImportReport' });

export type ListedPerson = z.infer<typeof listedPerson>;
export type RowProblem = z.infer<typeof rowProblem>;
export type ListColumn = z.infer<typeof listColumn>;
export type ImportReport = z.infer<typeof importReport>;
