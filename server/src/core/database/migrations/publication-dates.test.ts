import { applyMigrations, changeSchema } from '../migrate';
import { KNOWN_MIGRATIONS } from '../schema-state';
import { connectSqlite } from '../sqlite';
import { openConnection } from '../sqlite-driver';

const SELF = KNOWN_MIGRATIONS.indexOf('m0015PublicationDates');
const TEXTS =
  'title description blogType link images imageSize fileName opening openingText content text source';
const REST = {
  ...Object.fromEntries(TEXTS.split(' ').map((column) => [column, ''])),
  ...{ createdAt: 5, updatedAt: 9, fileSize: 0, wordCount: 0, hasMore: 0 },
};

test('a published post keeps the date that it showed, and a draft has none yet', async () => {
  const db = connectSqlite(openConnection(':memory:'));
  await changeSchema(db, async (trx) => {
    await applyMigrations(trx, KNOWN_MIGRATIONS.slice(0, SELF));
    const posts = [0, 1].map((published) => ({ id: `b${published}`, published, ...REST }));
    await trx.insertInto('blogs').values(posts).execute();
    await applyMigrations(trx, KNOWN_MIGRATIONS.slice(SELF));
  });
  const rows = await db.selectFrom('blogs').select('publishedAt').orderBy('id').execute();
  await db.destroy();
  expect(rows).toEqual([{ publishedAt: null }, { publishedAt: 5 }]);
});
