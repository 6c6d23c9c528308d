import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';

const SCRIPT = fileURLToPath(new URL('sell-out.sql', import.meta.url));

const FRESH_TABLES = `
  drop table if exists outbox, tickets, events;
  create table events (id integer primary key, capacity integer not null, issued integer not null);
  create table tickets (
    id bigserial primary key,
    event_id integer not null references events,
    user_id bigint not null,
    code uuid not null unique,
    unique (event_id, user_id)
  );
  create table outbox (id bigserial primary key, kind text, recipient text, payload text);
  insert into events values (1, 100000000, 0);`;

/** How many bare seat, ticket and outbox transactions PostgreSQL commits in a second. */
export async function runPgbench(url: string, seconds: number): Promise<number> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(FRESH_TABLES).finally(() => client.end());

  const flags = ['--no-vacuum', '--protocol=prepared', '--client=10', `--time=${seconds}`];
  const { stdout } = await promisify(execFile)('pgbench', [...flags, `--file=${SCRIPT}`, url]);
  return Number(/^tps = ([\d.]+)/m.exec(stdout)![1]);
}
