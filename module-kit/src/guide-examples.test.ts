import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const ROOT = resolve(__dirname, '../..');
const TSC = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
/** A code block whose first line names its file. */
const FILE = /^```tsx?\n\/\/ (\S+\.tsx?)\n([^]*?)^```$/gm;

test('the whole modules that the data guide shows compile as a team’s would', () => {
  const guide = readFileSync(join(ROOT, 'docs/modules/data.md'), 'utf8');
  const examples = guide.split(/^## /m).filter((section) => section.startsWith('Example'));
  const files = examples.flatMap((section, index) =>
    [...section.matchAll(FILE)].map(([, path, code]) => [`src/${index}/${path}`, code]),
  );
  expect(files.filter(([path]) => path.endsWith('module.config.ts'))).toHaveLength(2);

  // Where the packages resolve, and neither git nor lint looks.
  const dir = mkdtempSync(join(ROOT, 'node_modules/.guide-'));
  try {
    const tsconfig = ['tsconfig.json', '{ "extends": "@foyer-club/module-kit/tsconfig" }'];
    for (const [path, code] of [...files, tsconfig]) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), code);
    }
    const { status, stdout } = spawnSync(process.execPath, [TSC, '-p', dir], { encoding: 'utf8' });
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}, 60_000);
