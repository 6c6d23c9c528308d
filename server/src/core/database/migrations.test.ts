import { sql } from 'kysely';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();

const NAMES = {
  sqlite: sql<{ name: string }>`select name from sqlite_master`,
  postgres: sql<{ name: string }>`
    select relname as name from pg_class where relnamespace = 'public'::regnamespace
    union select proname from pg_proc where pronamespace = 'public'::regnamespace
    union select tgname from pg_trigger `,
};

test('the migrations leave no tally or search index for a write to keep up', async () => {
  const { dialect, read } = t.site.db;
  const names = (await NAMES[dialect].execute(read)).rows.map(({ name }) => name);
  expect(names).toContain('tickets');
  expect(names.filter((name) => /tall(y|ies)|search/.test(name))).toEqual([]);
});
