import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { floors, LEVELS } from '../../scripts/lint/floors.js';
import { ownTables } from '../../scripts/lint/own-tables.js';
import { INSTALL_DIR } from '../src/core/config/install-dir';

function complaints(file, code) {
  const config = {
    files: ['**/*.ts'],
    plugins: { foyer: { rules: { floors, ownTables } } },
    rules: { 'foyer/floors': 'error', 'foyer/ownTables': 'error' },
  };
  return new Linter({ cwd: INSTALL_DIR })
    .verify(code, config, join(INSTALL_DIR, 'server/src', file))
    .map(({ messageId }) => messageId);
}

test('lint allows exactly the imports that the picture of the floors shows', () => {
  const page = readFileSync(join(INSTALL_DIR, 'docs/contributing/architecture.md'), 'utf8');
  const [picture] = /flowchart TB.*?```/s.exec(page);
  const arrows = [...picture.matchAll(/^ +(\w+) --> (\w+)$/gm)];
  const reaches = (from, to) =>
    from === to || arrows.some(([, above, below]) => above === from && reaches(below, to));

  for (const from of LEVELS.flat()) {
    for (const to of LEVELS.flat()) {
      const isAllowed = complaints(`${from}/a/b.ts`, `import '../../${to}/c/d';`).length === 0;
      expect({ from, to, isAllowed }).toEqual({ from, to, isAllowed: reaches(from, to) });
    }
  }
});

test.each([
  ['core/a.ts', "export * from '../web/b';", ['notBelow']],
  ['core/a.ts', "import('../web/b');", ['notBelow']],
  ['web/a.ts', "import '../floors';", ['notBelow']],
  ['utils/a.ts', '', ['noFloor']],
  ['accounts/users/a.ts', "trx.updateTable('users');", []],
  ['accounts/auth/a.ts', "trx.updateTable('users');", ['notOwn']],
  ['accounts/auth/a.ts', 'trx.deleteFrom(table);', ['unseen']],
  ['accounts/auth/a.ts', 'sql`delete from users`;', ['unseen']],
])('in %s, lint answers %j with %j', (file, code, expected) => {
  expect(complaints(file, code)).toEqual(expected);
});
