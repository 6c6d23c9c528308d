import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { runProgram } from '../support/command-line';
import { FOYER_BIN } from '../support/server-process';

let dataDir: string;
test.beforeEach(async () => void (dataDir = await mkdtemp(join(tmpdir(), 'foyer-e2e-'))));
test.afterEach(() => rm(dataDir, { recursive: true, force: true }));

async function expectOneLine(settings: object, cause: RegExp) {
  const env = { DATA_DIR: dataDir, PORT: String(await freePort()), ...settings };
  const { code, stdout, stderr } = await runProgram(
    dataDir,
    [process.execPath, FOYER_BIN, 'start'],
    env,
  );
  expect(stderr).toMatch(/^foyer: .+\n$/);
  expect(stderr).toMatch(cause);
  expect(code).toBe(1);
  return stdout + stderr;
}

test('a taken port is one line', async () => {
  const other = createServer().listen(0, '127.0.0.1').unref();
  await once(other, 'listening');
  await expectOneLine({ PORT: String(other.address().port) }, /Port \d+ is in use/);
  other.close();
});

test('a HOST that is not this machine’s is one line', () =>
  // Reserved for documentation. Binding to it sends nothing.
  expectOneLine({ HOST: '192.0.2.1' }, /HOST 192.0.2.1 is not an address of this machine/));

test('bad settings are one line, which does not repeat their values', async () => {
  const settings = { PORT: 'eighty', SMTP_URL: 'mail://club:sample-password@localhost' };
  expect(await expectOneLine(settings, /PORT must .* SMTP_URL must/)).not.toContain(
    'sample-password',
  );
});

test('a DATA_DIR that cannot be written to is one line', async () => {
  await writeFile(join(dataDir, 'file'), '');
  await expectOneLine({ DATA_DIR: join(dataDir, 'file', 'data') }, /DATA_DIR must be a folder/);
});

test('a damaged SQLite file is one line', async () => {
  await writeFile(join(dataDir, 'foyer.sqlite'), 'These are not pages. '.repeat(500));
  await expectOneLine({}, /foyer\.sqlite.* damaged/);
});

test('an unreachable database is one line, without its password', async () => {
  const DATABASE_URL = `postgres://club:sample-password@127.0.0.1:${await freePort()}/club`;
  const output = await expectOneLine(
    { DATABASE_URL },
    /DATABASE_URL cannot be reached.*ECONNREFUSED/,
  );
  expect(output).not.toContain('sample-password');
});
