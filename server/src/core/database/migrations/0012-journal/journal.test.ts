import { describeEntry } from '../../../journal/describe-entry';
import { applyMigrations, changeSchema } from '../../migrate';
import { KNOWN_MIGRATIONS } from '../../schema-state';
import { connectSqlite } from '../../sqlite';
import { openConnection } from '../../sqlite-driver';

const SELF = KNOWN_MIGRATIONS.indexOf('m0012Journal');

/** The rows of `table` after the migration, given those of some tables before it. */
async function migrated(rowsByTable, table) {
  const db = connectSqlite(openConnection(':memory:'));
  await changeSchema(db, async (trx) => {
    await applyMigrations(trx, KNOWN_MIGRATIONS.slice(0, SELF));
    for (const [name, rows] of Object.entries(rowsByTable))
      await trx.insertInto(name).values(rows).execute();
    await applyMigrations(trx, KNOWN_MIGRATIONS.slice(SELF));
  });
  return db
    .selectFrom(table)
    .selectAll()
    .execute()
    .finally(() => db.destroy());
}

const UNSEARCHED = { actorSearch: '', personSearch: '', otherSearch: '' };
const entry = (at, columns) => ({
  id: `e${at}`,
  at,
  actor: '',
  action: '',
  record: '',
  person: '',
  changes: '[]',
  ...UNSEARCHED,
  ...columns,
});

test('an audit entry reads as it did, from codes', async () => {
  const action = 'Change an event';
  const changes = [
    'meeting link',
    'seats held back',
    'role: user → admin',
    'role: member',
    'published: no → yes',
    '40 accounts',
  ];
  const [row] = await migrated(
    { auditLog: [entry(1, { action, changes: JSON.stringify(changes) })] },
    'journal',
  );
  expect(row).toMatchObject({
    kind: 'event.changed',
    audited: 1,
    changes: expect.stringContaining('heldBack'),
  });
  expect(describeEntry(row)).toMatchObject({ action, changes });
});

test('a name in a module’s history goes to whoever had it then, or is erased if they are gone', async () => {
  const auditLog = [
    entry(10, { actor: 'Noor', actorId: 'first' }),
    entry(90, { actor: 'Noor', actorId: 'second' }),
  ];
  const signed = [
    ['Noor', 9],
    ['Token made by Noor', 95],
    ['Zed', 20],
    ['Token made by Zed', 21],
    ['Foyer', 1],
    ['Token “CI”', 2],
  ];
  const moduleHistory = signed.map(([by, at], revision) => ({
    revision,
    step: 0,
    name: 'quiz',
    action: 'release',
    version: '1',
    by,
    at,
  }));
  const rows = await migrated({ auditLog, moduleHistory }, 'moduleHistory');
  expect(rows.map(({ by, byId }) => [by, byId])).toEqual([
    ['Noor', 'first'],
    ['Token made by Noor', 'second'],
    ['Deleted user', null],
    ['Token made by Deleted user', null],
    ['Foyer', null],
    ['Token “CI”', null],
  ]);
});
