import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../free-port.js';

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

/** Starts a throw-away cluster on loopback. `stop` and `start` keep its data and port. */
export async function startPostgres() {
  const programs = findPrograms();
  const owner = findOwner();
  const dir = mkdtempSync(join(tmpdir(), 'foyer-postgres-'));
  if (owner) chownSync(dir, owner.uid, owner.gid);
  const postgres = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', dir, ...args], { ...owner, cwd: dir });

  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -k ${dir}`;
  const cluster = {
    url: `postgres://foyer@127.0.0.1:${port}/postgres`,
    async start() {
      await postgres('pg_ctl', '-l', join(dir, 'log'), '-o', options, '--wait', 'start');
    },
    /** @param {'fast' | 'immediate'} mode The second is a crash. */
    async stop(mode = 'fast') {
      if (existsSync(join(dir, 'postmaster.pid'))) await postgres('pg_ctl', '-m', mode, 'stop');
    },
    async close() {
      await cluster.stop('immediate');
      rmSync(dir, { recursive: true, force: true });
    },
  };

  try {
    const flags = ['--username=foyer', '--auth=trust', '--encoding=UTF8', '--no-locale'];
    await postgres('initdb', ...flags, '--no-sync');
    await cluster.start();
  } catch (error) {
    await cluster.close();
    throw error;
  }
  return cluster;
}
