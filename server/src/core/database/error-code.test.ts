import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCodeOf } from './error-code';
import { openConnection } from './sqlite-driver';

const folder = mkdtempSync(join(tmpdir(), 'foyer-codes-'));
afterAll(() => rmSync(folder, { recursive: true }));

const overwrite = (change) => (_db, path) => writeFileSync(path, change(readFileSync(path)));

const CAUSES = {
  SQLITE_CONSTRAINT_UNIQUE: (db) => db.exec('insert into notes (id) values (1)'),
  SQLITE_BUSY: (_db, path) => {
    const other = openConnection(path);
    other.exec('begin immediate');
    return other;
  },
  SQLITE_FULL: (db) => db.exec('pragma max_page_count = 2'),
  SQLITE_NOTADB: overwrite((bytes) => bytes.fill('x')),
  SQLITE_CORRUPT: overwrite((bytes) => bytes.fill('x', 4096)),
};

describe.each(['run', 'all'])('a failure of the driver’s %s()', (method) => {
  test.each(Object.keys(CAUSES))('is known as %s', (code) => {
    const path = join(folder, `${method}-${code}`);
    openConnection(path).exec('create table notes (id integer primary key, body)');
    const db = openConnection(path, 0);
    const other = CAUSES[code](db, path);

    let failure;
    try {
      db.prepare('insert into notes values (1, zeroblob(10000)) returning id')[method]();
    } catch (error) {
      failure = error;
    }
    expect(errorCodeOf(failure)).toBe(code);
    other?.close();
    db.close();
  });
});
