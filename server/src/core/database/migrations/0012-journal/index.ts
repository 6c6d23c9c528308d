import { sql, type Kysely } from 'kysely';
import { codeEntries } from './code-entries';
import { signHistory } from './sign-history';

const STATEMENTS = [
  'alter table "auditLog" rename to journal',
  'alter table journal rename column action to kind',
  'alter table journal add column audited integer not null default 1',
  'alter table journal add column "subjectId" text',
  'drop index "auditLog_at"',
  'create index journal_audited on journal (audited, at, id)',

  'alter table tickets add column source text',
  `update tickets set source = 'walk-in' where "userId" is null and "holderName" <> 'Deleted user'`,

  'alter table "moduleVersions" add column "publishedById" text',
  'alter table "moduleHistory" add column "byId" text',
  'alter table "moduleTokens" add column "createdById" text',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  await codeEntries(db);
  await signHistory(db);
}
