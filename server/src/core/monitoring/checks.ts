import { sql } from 'kysely';
import { SECOND } from '../durations';
import { DATABASE_OUT, Unavailable } from '../http/unavailable';
import { reason } from '../refusals/catalog';
import type { Reason } from '../refusals/wording';
import type { Site } from '../site';

/** Less than a load balancer or a scraper waits. */
const PATIENCE = 3 * SECOND;

/** Rejects with `outage` if `answer` is slow to come. */
export function promptly<Result>(answer: Promise<Result>, outage: Reason): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Unavailable(outage)), PATIENCE);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export async function checkDatabase({ db }: Site): Promise<void> {
  await promptly(sql`select 1`.execute(db.read), DATABASE_OUT);
}

/** Asks for a file that is not there, which a working store can say. */
export async function checkFileStore({ files }: Site): Promise<void> {
  const file = await promptly(files.get('uploads/health-check'), reason('storage_silent'));
  file?.body.destroy();
}
