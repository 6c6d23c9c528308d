import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { checkSchema } from '../../core/database/schema-state';
import type { FileStore } from '../../core/storage/file-store';
import { INSTALL_DIR } from '../../core/config/install-dir';
import type { Settings } from '../../core/config/read-settings';
import {
  describePart,
  FILE_FOLDERS,
  FORMAT,
  isStoredFile,
  LABEL,
  MANIFEST,
  SECRET,
  type Entry,
  type Manifest,
  type Part,
} from './archive/format';
import type { AddEntry } from './archive/write-archive';
import type { AnyDatabase } from './connect';
import { dumpTable } from './dump-table';
import { findSecret, fingerprintOf } from './secret';
import { tablesAfter } from './tables-after';

interface Source {
  settings: Settings;
  db: AnyDatabase;
  files: FileStore;
}

async function readRelease(): Promise<string> {
  const text = await readFile(join(INSTALL_DIR, 'package.json'), 'utf8');
  return (JSON.parse(text) as { version: string }).version;
}

/** The stored files that are not among `parts` yet. One that has just been removed is passed over. */
async function* newFiles(files: FileStore, parts: Map<string, Part>): AsyncIterable<Entry> {
  for (const folder of FILE_FOLDERS) {
    for await (const { key } of files.list(folder)) {
      const file = isStoredFile(key) && !parts.has(key) && (await files.get(key));
      if (file) yield { path: key, content: await buffer(file.body) };
    }
  }
}

/**
 * Hands `add` every entry of a site's backup. A file never changes, is stored before its row and is
 * removed after it. So files are copied both before the moment of the database's snapshot, which saves
 * those that are removed later, and straight after it, which saves those that were added meanwhile.
 */
export async function dumpSite({ settings, db, files }: Source, add: AddEntry): Promise<void> {
  const parts = new Map<string, Part>();
  async function addParts(entries: AsyncIterable<Entry> | Entry[]): Promise<void> {
    for await (const entry of entries) {
      parts.set(entry.path, describePart(entry));
      await add(entry);
    }
  }

  await add({ path: LABEL, content: Buffer.from(`${FORMAT}\n`) });
  const secret = findSecret(settings);
  // A generated secret is the site's data. One from the settings is a credential, and stays out.
  if (secret && !settings.SECRET) await addParts([{ path: SECRET, content: Buffer.from(secret) }]);

  // The first round is long. The second catches up, so that little is left for the last.
  await addParts(newFiles(files, parts));
  await addParts(newFiles(files, parts));

  const oneMoment = db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only');
  const snapshot = await oneMoment.execute(async (trx) => {
    const createdAt = new Date().toISOString();
    const migrations = await checkSchema(trx);
    await addParts(newFiles(files, parts));

    const tables = await tablesAfter(migrations);
    for (const [table, columns] of Object.entries(tables)) {
      await addParts(dumpTable(trx, table, columns));
    }
    return { createdAt, migrations, tables };
  });

  const manifest: Manifest = {
    format: FORMAT,
    release: await readRelease(),
    ...snapshot,
    secretFingerprint: secret ? fingerprintOf(secret) : null,
    parts: [...parts.values()],
  };
  await add({ path: MANIFEST, content: Buffer.from(JSON.stringify(manifest)) });
}
