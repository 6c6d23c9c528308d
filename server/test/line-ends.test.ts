import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'foyer-checkout-'));
const git = (...args) => execFileSync('git', args, { cwd: folder, stdio: 'pipe' });

afterAll(() => rmSync(folder, { recursive: true }));

test('a checkout with Windows’ default line ends gets those that the formatter wants', () => {
  git('init');
  copyFileSync(join(__dirname, '../../.gitattributes'), join(folder, '.gitattributes'));
  writeFileSync(join(folder, 'sample.ts'), 'export {};\n');
  git('add', '.');
  git('-c', 'core.autocrlf=true', 'checkout-index', '--prefix=windows/', 'sample.ts');
  expect(readFileSync(join(folder, 'windows/sample.ts'), 'utf8')).toBe('export {};\n');
});
