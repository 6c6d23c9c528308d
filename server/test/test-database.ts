import { randomBytes } from 'node:crypto';
import pg from 'pg';

export async function runOn(clusterUrl: string, statement: string) {
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/**
 * A database in the cluster at TEST_DATABASE_URL: empty, or a copy of the one named `template`.
 * Without a cluster there is no URL: SQLite.
 */
export async function createTestDatabase(
  template = 'default',
): Promise<{ name?: string; url?: string; drop(): Promise<void> }> {
  const clusterUrl = process.env.TEST_DATABASE_URL;
  if (!clusterUrl) return { drop: async () => {} };

  const name = `foyer_test_${randomBytes(8).toString('hex')}`;
  await runOn(clusterUrl, `create database ${name} template ${template}`);
  const url = new URL(clusterUrl);
  url.pathname = name;
  return {
    name,
    url: url.href,
    drop: () => runOn(clusterUrl, `drop database ${name} with (force)`),
  };
}
