import { execFileSync, spawnSync } from 'node:child_process';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { expect } from '@playwright/test';
import { waitForFirstSnapshot } from '../../support/first-snapshot';
import { startSite, type Site } from '../../support/site';

const MEGABYTES = 48;
/** Only the server sees this mount, and it goes when the server does. It needs no root. */
const ON_TMPFS = [
  ...['unshare', '--user', '--map-root-user', '--mount', 'sh', '-c'],
  `mount -t tmpfs -o size=${MEGABYTES}m tmpfs "$DATA_DIR" && exec "$@"`,
  'sh',
];

function mayMount() {
  const [program, ...args] = ON_TMPFS;
  const env = { PATH: process.env.PATH, DATA_DIR: tmpdir() };
  return spawnSync(program, [...args, 'true'], { env }).status === 0;
}

const dataDirOf = (site: Site) => `/proc/${site.server().pid}/root${site.dataDir}`;

const tmpfs = {
  launcher: ON_TMPFS,
  fill: (site: Site) =>
    expect(
      writeFile(`${dataDirOf(site)}/filler`, Buffer.alloc(MEGABYTES * 2 ** 20)),
    ).rejects.toThrow('ENOSPC'),
  free: (site: Site) => rm(`${dataDirOf(site)}/filler`),
};

const limitFiles = (site: Site, bytes: string) =>
  void execFileSync('prlimit', [`--pid=${site.server().pid}`, `--fsize=${bytes}:`]);

/** Where user namespaces are forbidden, the kernel refuses to let the server's files grow. */
const sizeLimit = {
  launcher: [],
  fill: async (site: Site) => limitFiles(site, '1'),
  free: async (site: Site) => limitFiles(site, 'unlimited'),
};

export type SiteOnSmallDisk = Awaited<ReturnType<typeof startSiteOnSmallDisk>>;

export async function startSiteOnSmallDisk() {
  const disk = mayMount() ? tmpfs : sizeLimit;
  const site = await startSite({}, undefined, disk.launcher);
  await waitForFirstSnapshot(dataDirOf(site));
  return {
    ...site,
    fillDisk: () => disk.fill(site),
    freeDisk: () => disk.free(site),
    async listUploads() {
      const options = { recursive: true, withFileTypes: true } as const;
      const entries = await readdir(dataDirOf(site), options);
      return entries
        .filter(
          (entry) =>
            entry.isFile() &&
            /\/uploads\/|\.(upload|partial)$/.test(`${entry.parentPath}/${entry.name}`),
        )
        .map(({ name }) => name)
        .sort();
    },
  };
}
