import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DatabaseSync } from '@photostructure/sqlite';
import { SMTPServer } from 'smtp-server';
import { formOf } from '../support/api';
import type { Site } from '../support/site';
import { logIn, samplePost } from './support/requests';
import { test } from './support/with-settings';

/** Sends half of a post with a file. The function that it gives sends the rest. */
async function beginUpload(site: Site) {
  const { token } = await logIn(site, site.admin);
  const file = new File([Buffer.alloc(200_000)], 'notes.pdf');
  const form = new Response(formOf({ ...samplePost('Slow'), blogType: 'file', file }));
  const bytes = Buffer.from(await form.arrayBuffer());
  const upload = request(`${site.url}/api/blogs/create`, {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': form.headers.get('content-type'),
      'content-length': bytes.length,
      expect: '100-continue',
    },
  }).on('error', () => {});
  await once(upload, 'continue');
  upload.write(bytes.subarray(0, 100_000));
  return async () => {
    const [reply] = await once(upload.end(bytes.subarray(100_000)), 'response');
    return reply.resume().statusCode;
  };
}

async function askToStop(site: Site) {
  site.server().signal('SIGTERM');
  await expect.poll(site.output).toContain('finishing its work');
}

test('SIGTERM finishes an upload and the mail in hand, and waits for no idle connection', async ({
  startWith,
}) => {
  let acceptMail: (() => void) | undefined;
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => stream.resume().on('end', () => (acceptMail = done)),
  }).listen(0, '127.0.0.1');
  await once(smtp.unref(), 'listening');
  const site = await startWith({ SMTP_URL: `smtp://127.0.0.1:${smtp.address().port}` });
  await site.addTicket(site.admin, await site.addEvent());
  await expect.poll(() => acceptMail).toBeDefined();
  const silent = connect(Number(site.env.PORT), '127.0.0.1').resume();
  const hungUp = once(silent, 'close');
  const finishUpload = await beginUpload(site);

  await askToStop(site);
  await hungUp;
  await expect(fetch(`${site.url}/api/health`)).rejects.toThrow();
  expect(await finishUpload()).toBe(201);
  acceptMail();
  expect(await site.server().exitCode()).toBe(0);

  const db = new DatabaseSync(join(site.dataDir, 'foyer.sqlite'));
  expect(db.prepare('select fileSize from blogs').all()).toEqual([{ fileSize: 200_000 }]);
  expect(db.prepare('select id from outbox').all()).toEqual([]);
  db.close();
  smtp.close();
});

test('a request that never ends is given up on after DRAIN_SECONDS', async ({ startWith }) => {
  const site = await startWith({ DRAIN_SECONDS: '1' });
  await beginUpload(site);
  await askToStop(site);
  expect(await site.server().exitCode()).toBe(1);
  expect(site.output()).toContain('DRAIN_SECONDS (1) ran out');
});

test('a second signal ends the wait', async ({ startWith }) => {
  const site = await startWith({ DRAIN_SECONDS: '3600' });
  await beginUpload(site);
  await askToStop(site);
  site.server().signal('SIGINT');
  expect(await site.server().exitCode()).toBe(1);
  expect(site.output()).toContain('a second signal came');
});
