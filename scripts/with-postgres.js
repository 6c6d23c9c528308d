// Runs a command with TEST_DATABASE_URL set: as given, or else to a throw-away cluster.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './free-port.js';
import { main, run } from './run.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions
    .sort((a, b) => b - a)
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  const found = [...process.env.PATH.split(delimiter), ...debian].find((dir) =>
    existsSync(join(dir, 'initdb')),
  );
  if (!found) throw new Error('PostgreSQL is not installed. Install it, or set TEST_DATABASE_URL.');
  return found;
}

/** PostgreSQL refuses to run as root. */
function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

async function withCluster(work) {
  const programs = findPrograms();
  const owner = findOwner();
  const dir = mkdtempSync(join(tmpdir(), 'foyer-postgres-'));
  if (owner) chownSync(dir, owner.uid, owner.gid);
  const postgres = (program, ...args) =>
    run([join(programs, program), '-D', dir, ...args], {
      ...owner,
      cwd: dir,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  const port = await freePort();
  try {
    postgres(
      'initdb',
      '--username=foyer',
      '--auth=trust',
      '--encoding=UTF8',
      '--no-locale',
      '--no-sync',
    );
    postgres(
      'pg_ctl',
      '-l',
      join(dir, 'log'),
      '-o',
      `-h 127.0.0.1 -p ${port} -k ${dir}`,
      '--wait',
      'start',
    );
    work(`postgres://foyer@127.0.0.1:${port}/postgres`);
  } finally {
    if (existsSync(join(dir, 'postmaster.pid'))) postgres('pg_ctl', '--mode=immediate', 'stop');
    rmSync(dir, { recursive: true, force: true });
  }
}

const runCommand = (TEST_DATABASE_URL) =>
  run(process.argv.slice(2), { env: { ...process.env, TEST_DATABASE_URL } });

// A signal ends the command, and this process lives on to remove the cluster.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
const given = process.env.TEST_DATABASE_URL;
await main(() => (given ? runCommand(given) : withCluster(runCommand)));
