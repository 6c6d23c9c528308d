import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { createDiskStore } from './disk-store';

// A power cut cannot be staged, so this notes what the disk is asked to do.
const mockSteps: [step: string, path: string][] = [];
jest.mock('node:fs/promises', () => {
  const fs = jest.requireActual('node:fs/promises');
  const noting =
    (step, path, work) =>
    (...given) =>
      work(...given).finally(() => mockSteps.push([step, path]));
  return {
    ...fs,
    readdir: (path) => noting('scan', path, fs.readdir)(path),
    rename: (from, to) => noting('rename', to, fs.rename)(from, to),
    async open(path, ...options) {
      const file = await fs.open(path, ...options);
      return Object.assign(file, { sync: noting('sync', path, file.sync.bind(file)) });
    },
  };
});

let root, store;
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'foyer-store-'));
  store = createDiskStore(root);
});
afterEach(() => rm(root, { recursive: true }));

async function stepsToPut(key: string) {
  mockSteps.length = 0;
  await store.put(key, Buffer.from('Sample'));
  return mockSteps.map(([step, path]) => `${step} /${relative(root, path).replace(/\..*/, '.*')}`);
}

test('a file, its name and the names of its new folders are synced, and no folder is scanned', async () => {
  const stepsFor = (name) => [
    `sync /uploads/album/${name}.*`,
    `rename /uploads/album/${name}`,
    'sync /uploads/album',
  ];
  expect(await stepsToPut('uploads/album/a')).toEqual([
    'sync /uploads',
    'sync /',
    ...stepsFor('a'),
  ]);
  expect(await stepsToPut('uploads/album/b')).toEqual(stepsFor('b'));
});

test('a stored file has the permissions of any other', async () => {
  await store.put('uploads/a', Buffer.from('Sample'));
  await writeFile(join(root, 'plain'), '');
  expect((await stat(join(root, 'uploads/a'))).mode).toBe((await stat(join(root, 'plain'))).mode);
});

test('a write that fails leaves nothing, and what a killed one left is not listed', async () => {
  await store.put('uploads/folder/a', Buffer.from('Sample'));
  await expect(store.put('uploads/folder', Buffer.from('Sample'))).rejects.toBeDefined();
  expect(await readdir(join(root, 'uploads'))).toEqual(['folder']);

  for (const end of ['foyer-partial', 'partial']) {
    await writeFile(join(root, `uploads/b.${randomUUID()}.${end}`), '');
  }
  const keys = [];
  for await (const { key } of store.list('uploads')) keys.push(key);
  expect(keys).toEqual(['uploads/folder/a']);
});
