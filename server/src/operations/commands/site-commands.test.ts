import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { Command } from 'commander';
import { failureOf } from '../../../test/sample-backups';
import { addSiteCommands } from './site-commands';

let folder;
let printed;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'foyer-commands-'));
  printed = jest.spyOn(console, 'log').mockImplementation();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await rm(folder, { recursive: true });
});

function foyer(words, settings = {}) {
  jest.replaceProperty(process, 'env', { DATA_DIR: join(folder, 'data'), ...settings });
  const program = new Command();
  addSiteCommands(program);
  return program.parseAsync(words, { from: 'user' });
}

test('`token create` makes no site, and works on the one that `admin` makes', async () => {
  expect(await failureOf(foyer(['token', 'create', 'quiz']))).toMatch(
    /There is no site in .*DATA_DIR.*data-demo/,
  );
  expect(await readdir(folder)).toEqual([]);

  await foyer(['admin', 'sara@example.edu']);
  await foyer(['token', 'create', 'quiz']);
  expect(printed).toHaveBeenLastCalledWith(expect.stringMatching(/^foyer_/));
});

test('a database whose certificate is not trusted is answered with sslrootcert', async () => {
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'ca.pem')];
  const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const identity = { isServer: true, key: await readFile(key), cert: await readFile(cert) };
  // PostgreSQL answers a request for TLS with "S", and then shakes hands.
  const database = createServer((socket) =>
    socket.once('data', () =>
      socket.write('S', () => new TLSSocket(socket, identity).on('error', () => {}).resume()),
    ),
  ).listen(0, '127.0.0.1');
  await once(database.unref(), 'listening');
  const DATABASE_URL = `postgres://club@127.0.0.1:${database.address().port}/club?sslmode=require`;

  for (const words of [['start'], ['backup', join(folder, 'club.tar.gz')]])
    expect(await failureOf(foyer(words, { DATABASE_URL }))).toMatch(/sslrootcert=.*self-signed/);
  database.close();
});
