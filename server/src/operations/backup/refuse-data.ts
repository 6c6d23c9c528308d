import { isDamage } from '../../core/database/explain-damage';
import { appliedMigrations } from '../../core/database/schema-state';
import { sqlitePath } from '../../core/database/sqlite';
import type { Settings } from '../../core/config/read-settings';
import { databaseMayExist, describeDatabase, withDatabase, type AnyDatabase } from './connect';

const COUNTED = { users: 'account', events: 'event', blogs: 'post' };

async function describeData(db: AnyDatabase): Promise<string> {
  const counts = [];
  for (const [table, noun] of Object.entries(COUNTED)) {
    const { count } = await db
      .selectFrom(table)
      .select(db.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    counts.push(`${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`);
  }
  return counts.join(', ');
}

/** Even a site that was started only once is refused: it may be running, and it has an admin. */
export async function refuseData(db: AnyDatabase, settings: Settings): Promise<void> {
  if ((await appliedMigrations(db)).length === 0) return;
  // Another release's tables may have other names, and the refusal stands without the counts.
  const counts = await describeData(db).catch(() => 'of another release');
  const advice = settings.DATABASE_URL
    ? 'set DATABASE_URL to a new, empty database'
    : 'move that folder away (or set DATA_DIR to a new one)';
  throw new Error(
    `The site in ${describeDatabase(settings)} already has data (${counts}), so nothing was changed. Stop its server, ${advice}, and restore before you start Foyer again.`,
  );
}

/** The same refusal before anything is created. A damaged database is the usual reason to restore. */
export async function refuseSite(settings: Settings): Promise<void> {
  if (!databaseMayExist(settings)) return;
  await withDatabase(settings, (db) => refuseData(db, settings)).catch((error: unknown) => {
    if (!isDamage(error)) throw error;
    throw new Error(
      `${sqlitePath(settings.DATA_DIR)} is damaged, and a restore replaces nothing. Move that folder away (or set DATA_DIR to a new one), and restore again.`,
    );
  });
}
