import { randomBytes } from 'node:crypto';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { openFileStore, readSettings, type FileStore } from '@foyer-club/server/testing';
import { expect, test } from '@playwright/test';
import { newBucket } from '../support/services';

for (const [kind, settingsOf] of Object.entries({ disk: () => ({}), S3: newBucket })) {
  test.describe(`the ${kind} store`, () => {
    test.describe.configure({ mode: 'default' });
    let DATA_DIR: string;
    let store: FileStore;

    const read = async (key: string) => buffer((await store.get(key))!.body);
    async function list(folder: string) {
      const files = [];
      for await (const file of store.list(folder)) files.push(file);
      return files.sort((a, b) => (a.key < b.key ? -1 : 1));
    }

    test.beforeAll(async () => {
      DATA_DIR = await mkdtemp(join(tmpdir(), 'foyer-files-'));
      store = await openFileStore(readSettings({ DATA_DIR, ...settingsOf() }));
    });
    test.afterAll(() => rm(DATA_DIR, { recursive: true, force: true }));

    test('stores, replaces and removes a file, whatever its key and content', async () => {
      for (const key of ['keys/a+b@1.0~rc/007', 'keys/main.js.gz', 'keys/main.js']) {
        for (const bytes of [randomBytes(1000), Buffer.alloc(0), Buffer.from('a'.repeat(9000))]) {
          await store.put(key, bytes);
          const file = (await store.get(key))!;
          expect([file.size, await buffer(file.body)]).toEqual([bytes.length, bytes]);
        }
        expect((await list('keys')).map((file) => file.key)).toEqual([key]);
        await store.remove(key);
        await store.remove(key);
        expect(await store.get(key)).toBeUndefined();
      }
    });

    test('stores a 50 MB stream, and a copy of it', async () => {
      const chunks = Array.from({ length: 50 }, () => randomBytes(1024 * 1024));
      await store.put('large/original', Readable.from(chunks));
      await store.put('large/copy', (await store.get('large/original'))!.body);
      expect((await read('large/copy')).equals(Buffer.concat(chunks))).toBe(true);
    });

    test('keeps nothing of a stream that breaks', async () => {
      async function* breaking() {
        yield randomBytes(100_000);
        throw new Error('The sender hung up');
      }
      await store.put('broken/old', Buffer.from('before'));
      for (const key of ['broken/old', 'broken/new']) {
        await expect(store.put(key, Readable.from(breaking()))).rejects.toThrow('sender hung up');
      }
      expect(String(await read('broken/old'))).toBe('before');
      expect(await list('broken')).toMatchObject([{ key: 'broken/old', size: 6 }]);
      expect((await readdir(DATA_DIR)).filter((name) => name.includes('.'))).toEqual([]);
    });

    test('finds no file at a folder or a bad key, and stores none at a bad key', async () => {
      await store.put('folder/file', Buffer.from('text'));
      for (const key of ['folder', 'x/../folder/file', 'folder/file?acl', '', 'a'.repeat(2000)]) {
        expect(await store.get(key), key).toBeUndefined();
      }
      await expect(store.put('../outside', Buffer.from('text'))).rejects.toThrow('Not a file key');
    });

    test('lists a folder of more files than S3 gives at once, and not its neighbour', async () => {
      const keys = Array.from({ length: 1005 }, (_, n) => `many/${n % 3}/${n}`).sort();
      const waiting = [...keys, 'many-more/file'];
      const putAll = async () => {
        while (waiting.length > 0) await store.put(waiting.pop()!, Buffer.alloc(0));
      };
      await Promise.all(Array.from({ length: 8 }, putAll));

      const listed = await list('many');
      expect(listed.map(({ key }) => key)).toEqual(keys);
      expect(await list('nothing')).toEqual([]);
    });
  });
}
