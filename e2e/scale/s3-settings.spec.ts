import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createS3Store, readS3Settings } from '@foyer-club/server/testing';
import { expect, test } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { runProgram } from '../support/command-line';
import { FOYER_BIN } from '../support/server-process';
import { newBucket } from '../support/services';

test('a wrong S3 setting stops the start with one line that names it', async () => {
  const dir = await mkdtemp(join(tmpdir(), 'foyer-e2e-'));
  const wrong = {
    S3_BUCKET: '',
    S3_SECRET_ACCESS_KEY: 'not the secret key',
    S3_ENDPOINT: `http://127.0.0.1:${await freePort()}`,
  };
  for (const [name, value] of Object.entries(wrong)) {
    const env = { ...newBucket(), [name]: value };
    const { code, stderr } = await runProgram(dir, [process.execPath, FOYER_BIN, 'start'], env);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(name)]]);
    expect(stderr).not.toContain(env.S3_SECRET_ACCESS_KEY);
  }
  await rm(dir, { recursive: true });
});

test('storage that falls silent, before or during its answer, is given up on', async () => {
  const silent = createServer(({ method }, response) => {
    if (method === 'GET') response.writeHead(200, { 'content-length': 100 }).write('the start');
  });
  const port = await freePort();
  await once(silent.listen(port, '127.0.0.1'), 'listening');
  const s3 = readS3Settings({
    S3_ENDPOINT: `http://127.0.0.1:${port}`,
    S3_BUCKET: 'silent',
    S3_ACCESS_KEY_ID: 'sample',
    S3_SECRET_ACCESS_KEY: 'sample',
  })!;
  const store = createS3Store(s3, tmpdir());

  const attempts = [
    store.put('a/file', Buffer.from('text')),
    store.get('a/file').then((file) => buffer(file!.body)),
  ];
  await Promise.all(
    attempts.map((attempt) => expect(attempt).rejects.toThrow(/file storage.*ETIMEDOUT/)),
  );
  silent.close().closeAllConnections();
});
