import { arrayBuffer } from 'node:stream/consumers';
import { openFileStore, readSettings, watchLive } from '@foyer-club/server/testing';
import { expect, test } from '@playwright/test';
import { startPostgres } from '../../scripts/services/postgres.js';
import { startSeaweed } from '../../scripts/services/seaweed.js';
import { startSite, type Site } from '../support/site';

// These stop their servers, so they have servers of their own. The site is never restarted.
test.describe.configure({ mode: 'default' });
let postgres, s3, site: Site;

test.beforeAll(async () => {
  await Promise.all([
    startPostgres().then((started) => (postgres = started)),
    startSeaweed().then((started) => (s3 = started)),
  ]);
  site = await startSite({ DATABASE_URL: postgres.url, ...s3.env, S3_BUCKET: 'foyer' });
});
test.afterAll(() => Promise.all([site?.close(), postgres?.close(), s3?.close()]));

const get = (path: string) => fetch(site.url + path);
const seatsLeft = async ({ id }) =>
  (await site.call(undefined, `GET /events/${id}`)).data.availableTickets;

async function expectOutage(path: string, naming: RegExp) {
  const reply = await get(path);
  expect([reply.status, reply.headers.has('retry-after')]).toEqual([503, true]);
  expect(await reply.text()).toMatch(naming);
}

for (const [mode, what] of Object.entries({ fast: 'restart', immediate: 'crash' })) {
  test(`a database ${what} gives a clear error, loses nothing and heals`, async () => {
    const event = await site.addEvent({ capacity: 5 });
    const [early, late] = [await site.addAccount('user'), await site.addAccount('user')];
    const ticket = await site.addTicket(early, event);
    const page = await watchLive(site.url, [`/tickets/${ticket.id}`], await site.tokenOf(early));
    await site.call(late, `GET /tickets/count/all/${late.id}`);

    await postgres.stop(mode);
    for (const path of ['/', '/api/health', `/api/events/${event.id}`]) {
      await expectOutage(path, /database/i);
    }
    await expect(site.addTicket(late, event)).rejects.toThrow(/: 503 .*database/i);

    await postgres.start();
    await expect.poll(async () => (await get('/api/health')).status).toBe(200);
    expect(await seatsLeft(event)).toBe(4);
    await site.addTicket(late, event);
    expect(await seatsLeft(event)).toBe(3);
    await site.waitForMail(late.email, /Your ticket/);

    await site.call(site.admin, 'POST /tickets/scan', { eventId: event.id, qrId: ticket.code });
    await page.until(() => expect(page.latest().status).toBe('used'));
    expect(page.events).toHaveLength(2);
    page.close();
  });
}

test('an S3 outage gives a clear error, stores no half of anything and heals', async () => {
  const event = await site.addEvent({ capacity: 5 });
  const student = await site.addAccount('user');
  const cover = `/uploads/eventsImage/${event.coverImage}`;
  const store = await openFileStore(readSettings(site.env));
  // Not through the site, which would then have it in memory.
  const picture = await arrayBuffer((await store.get(cover.slice(1))).body);
  async function whatIsStored() {
    const keys = [];
    for await (const { key } of store.list('uploads')) keys.push(key);
    return { keys, events: await site.call(undefined, 'GET /events/count/all') };
  }
  const before = await whatIsStored();

  await s3.stop();
  await expectOutage(cover, /file storage/);
  await expect(site.addEvent()).rejects.toThrow(/: 503 .*file storage/);
  // What needs no file goes on.
  await site.addTicket(student, event);
  expect([await seatsLeft(event), (await get('/api/health')).status]).toEqual([4, 200]);

  await s3.start();
  expect(await whatIsStored()).toEqual(before);
  expect(await (await get(cover)).arrayBuffer()).toEqual(picture);
  expect((await get(`/uploads/eventsImage/${(await site.addEvent()).coverImage}`)).status).toBe(
    200,
  );
  expect(site.output()).not.toContain(s3.env.S3_SECRET_ACCESS_KEY);
});
