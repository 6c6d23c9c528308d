import { mkdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { usePlaces } from '../../../test/sample-backups';
import { withDatabase } from '../../operations/backup/connect';
import { applyMigrations, changeSchema, migrate } from '../database/migrate';
import { KNOWN_MIGRATIONS } from '../database/schema-state';
import { readTally } from './read-tallies';

const newPlace = usePlaces();
const BEFORE_TALLIES = KNOWN_MIGRATIONS.filter((name) => name < 'm0010');
const WAITING = sql`select from pg_locks where pg_backend_pid() = any (pg_blocking_pids(pid))`;

test('a write that an older process commits during the upgrade is counted', async () => {
  const { settings } = await newPlace();
  await mkdir(settings.DATA_DIR);

  await withDatabase(settings, async (db) => {
    await changeSchema(db, (trx) => applyMigrations(trx, BEFORE_TALLIES));
    let upgrade;
    await db.transaction().execute(async (trx) => {
      await sql`insert into "auditLog"
        (id, at, actor, action, record, person, changes, "actorSearch", "personSearch", "otherSearch")
        values ('1', 0, '', '', '', '', '[]', '', '', '')`.execute(trx);
      upgrade = migrate(db);
      // On SQLite the upgrade cannot even begin before this commit.
      while (settings.DATABASE_URL && (await WAITING.execute(trx)).rows.length === 0)
        await sleep(20);
    });
    await upgrade;

    expect(Number(await readTally(db, 'auditEntries'))).toBe(1);
  });
}, 30_000);
