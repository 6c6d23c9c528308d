import { statfs } from 'node:fs/promises';
import { Gauge, Registry } from 'prom-client';
import { SECOND } from '../durations';
import { DATABASE_OUT } from '../http/unavailable';
import { hubOf } from '../live/hub';
import type { Site } from '../site';
import { checkFileStore, promptly } from './checks';

interface OutboxCounts {
  waiting: number;
  failed: number;
  oldest: number | null;
}

function countOutbox({ db }: Site): Promise<OutboxCounts> {
  return db.read
    .selectFrom('outbox')
    .select(({ fn }) => [
      fn.count<number>('dueAt').as('waiting'),
      fn.countAll<number>().filterWhere('dueAt', 'is', null).as('failed'),
      fn.min<number | null>('createdAt').filterWhere('dueAt', 'is not', null).as('oldest'),
    ])
    .executeTakeFirstOrThrow();
}

/** The state of what the site depends on, read now. What cannot be read is left out. */
export async function readSiteMetrics(site: Site): Promise<Registry> {
  const [outbox, files, disk] = await Promise.allSettled([
    promptly(countOutbox(site), DATABASE_OUT),
    checkFileStore(site),
    statfs(site.settings.DATA_DIR),
  ]);
  const registry = new Registry();
  const report = (name: string, help: string, value: number): void =>
    new Gauge({ name: `foyer_${name}`, help, registers: [registry] }).set(value);

  report('database_up', 'Whether the database answers.', Number(outbox.status === 'fulfilled'));
  report('file_storage_up', 'Whether file storage answers.', Number(files.status === 'fulfilled'));
  report('live_streams', 'Open pages that are watching for changes.', hubOf(site).size);
  if (disk.status === 'fulfilled') {
    const { bavail, bsize } = disk.value;
    report('disk_free_bytes', 'Room left under DATA_DIR.', bavail * bsize);
  }
  if (outbox.status === 'fulfilled') {
    const { waiting, failed, oldest } = outbox.value;
    const age = oldest === null ? 0 : (site.now() - oldest) / SECOND;
    report('outbox_waiting_mails', 'Mails that are still to be sent.', waiting);
    report('outbox_failed_mails', 'Mails that were given up on.', failed);
    report('outbox_oldest_age_seconds', 'How long the oldest waiting mail has waited.', age);
  }
  return registry;
}
