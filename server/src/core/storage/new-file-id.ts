import { apartFromClaim } from '../idempotency/claim-on-write';
import { randomHex } from '../random-hex';
import type { Site } from '../site';

/** An unguessable start for the names of an upload's files. It is noted first, so a crash leaves none that the sweep does not know. */
export async function newFileId(site: Site): Promise<string> {
  const row = { id: randomHex(16), createdAt: site.now() };
  await apartFromClaim(() =>
    site.db.write((trx) => trx.insertInto('fileIds').values(row).execute()),
  );
  return row.id;
}
