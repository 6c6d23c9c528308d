import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { removeAbandoned } from '../storage/remove-abandoned';
import { writeWhole } from '../storage/write-whole';
import { toIso } from '../to-iso';
import { LOCK_WAIT } from './sqlite-driver';

const KEPT = { daily: 7, before: 3 };
type Kind = keyof typeof KEPT;

// The driver blocks its thread, so the copy gets one of its own.
const COPY = `
  const { driver, from, to, timeout } = require('node:worker_threads').workerData;
  const database = new (require(driver).DatabaseSync)(from, { readOnly: true, timeout });
  try {
    database.prepare('vacuum into ?').run(to);
  } finally {
    database.close();
  }`;

async function copyDatabase(from: string, to: string): Promise<void> {
  const driver = createRequire(import.meta.url).resolve('@photostructure/sqlite');
  const workerData = { driver, from, to, timeout: LOCK_WAIT };
  await once(new Worker(COPY, { eval: true, workerData }), 'exit');
}

const pathOf = (database: string, kind: Kind, label: string): string =>
  join(dirname(database), 'snapshots', `${kind}-${label}.sqlite`);

/** Labels sort by age. The oldest go only once the new one is whole. */
async function takeSnapshot(database: string, kind: Kind, label: string): Promise<void> {
  const path = pathOf(database, kind, label);
  const folder = dirname(path);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeAbandoned(folder).catch(() => {});
  await writeWhole(path, (partial) => copyDatabase(database, partial));

  const others = (await readdir(folder))
    .filter((name) => name.startsWith(`${kind}-`) && name.endsWith('.sqlite'))
    .map((name) => join(folder, name))
    .filter((other) => other !== path);
  for (const old of others.sort().slice(0, 1 - KEPT[kind])) await rm(old, { force: true });
}

/** Copies an SQLite file, unless that was done on the same day (UTC). */
export async function takeDailySnapshot(database: string, now: number): Promise<void> {
  const day = toIso(now).slice(0, 10);
  if (!existsSync(pathOf(database, 'daily', day))) await takeSnapshot(database, 'daily', day);
}

export async function takeUpgradeSnapshot(database: string, migration: string): Promise<void> {
  await takeSnapshot(database, 'before', migration).catch((cause: unknown) => {
    throw new Error('it needs an upgrade, and the snapshot that comes first failed', { cause });
  });
}
