import { once } from 'node:events';
import { sql } from 'kysely';
import type pg from 'pg';
import { SECOND } from '../durations';
import { repeat, type Stoppable } from '../repeat';
import type { Relay } from './wake-ups';

const CHANNEL = 'foyer';
const RECONNECT_PAUSE = 10 * SECOND;

/** Ends when the connection does. Whatever is missed without one, the jobs find by asking. */
async function listenOn(
  client: pg.Client,
  hear: (topic: string) => void,
  stopping: AbortSignal,
): Promise<void> {
  client.on('error', () => {});
  client.on('notification', ({ payload = '' }) => hear(payload));
  const listening = client.connect().then(() => client.query(`listen ${CHANNEL}`));
  await Promise.all([listening, once(client, 'end', { signal: stopping })]).catch(() => undefined);
  // A polite goodbye would wait for a database that hangs.
  client.connection.stream.destroy();
}

/** Carries wake-ups by NOTIFY. A process that listens keeps one connection for it. */
export function createRelay(newClient: () => pg.Client): Relay & Stoppable {
  let listening: Stoppable | undefined;
  return {
    async send(trx, topic) {
      await sql`select pg_notify(${CHANNEL}, ${topic})`.execute(trx);
    },
    listen(hear) {
      listening ??= repeat(async (stopping) => {
        await listenOn(newClient(), hear, stopping);
        return RECONNECT_PAUSE;
      });
    },
    stop: async () => listening?.stop(),
  };
}
