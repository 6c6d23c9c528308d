// Each process names its PostgreSQL connections after its secret. PostgreSQL lists only those that
// are open, so a secret that was changed between two starts is never mistaken for a disagreement.
import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import type { Site } from '../site';

const PREFIX = 'foyer-';

const connectionNameOf = (secret: string): string =>
  PREFIX + createHmac('sha256', secret).update('connection name').digest('hex').slice(0, 8);

/** The database's URL, with that name in it. */
export function withConnectionName(url: string, secret: string): string {
  const parameter = `fallback_application_name=${connectionNameOf(secret)}`;
  return `${url}${url.includes('?') ? '&' : '?'}${parameter}`;
}

/** It only warns, because a rolling change of secret passes through this state. */
export async function warnOfOtherSecrets({ db, secret, print }: Site): Promise<void> {
  if (db.dialect !== 'postgres') return;
  const { rows } = await sql`
    select 1 from pg_stat_activity
    where datname = current_database()
      and application_name ~ ${`^${PREFIX}[0-9a-f]{8}$`}
      and application_name <> ${connectionNameOf(secret)}`.execute(db.read);
  if (rows.length > 0) {
    print(
      'Another Foyer process is using this database with a different secret, so each will refuse the other’s sign-ins, codes and links. Give all of them the same SECRET.',
    );
  }
}
