import { formOf } from '../support/api';
import { samplePicture } from '../support/sample-picture';
import { test as base, expect, signIn } from '../support/test';
import { expectOutage, logIn, logLinesOf, registration, samplePost } from './support/requests';
import { startSiteOnSmallDisk, type SiteOnSmallDisk } from './support/small-disk';

const test = base.extend<{ site: SiteOnSmallDisk }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startSiteOnSmallDisk();
    await use(site);
    await site.close();
  },
});

test('on a full disk reads go on, writes say why they fail, and freeing space heals it', async ({
  site,
}) => {
  const event = await site.addEvent();
  const send = await logIn(site, site.admin);
  const postWith = (fields) =>
    send('POST /blogs/create', formOf({ ...samplePost('Notes'), ...fields }));
  const picture = new File([await samplePicture()], 'picture.png');
  const writes = [
    () => send('POST /tickets/createTicket', registration(event)),
    () => postWith({}),
    () => postWith({ blogType: 'file', file: new File([Buffer.alloc(2 ** 20)], 'notes.pdf') }),
    () => postWith({ blogType: 'images', imageSize: 'square', images: picture }),
    () => send(`PUT /events/update/${event.id}`, formOf({ coverImage: picture })),
  ];
  const readState = async () => ({
    event: (await send(`GET /events/${event.id}`)).body.data,
    tickets: (await send('GET /tickets/count/all')).body.count,
    posts: (await send('GET /blogs/all/1/10')).body.data.blogs.length,
    uploads: await site.listUploads(),
  });
  const before = await readState();

  await site.fillDisk();
  for (const write of [...writes, ...writes]) expectOutage(await write(), /disk is full/);
  expect(await readState()).toEqual(before);
  for (const path of ['/', '/api/health', `/uploads/eventsImage/${event.coverImage}`])
    expect((await fetch(site.url + path)).status).toBe(200);
  // SQLite's complaint and the file system's, once each.
  expect(logLinesOf(site).filter(({ reqId }) => reqId).length).toBeLessThanOrEqual(2);

  await site.freeDisk();
  for (const write of writes) expect((await write()).status).toBeLessThan(300);
  expect(await readState()).toMatchObject({ tickets: 1, posts: 3 });
});

test('a browser shows the cause and stays signed in, and a door goes on admitting', async ({
  site,
  page,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(/503/);
  const event = await site.addEvent();
  await site.addTicket(await site.addAccount('user', 'Sara Sample'), event);
  const door = await openBrowser(site.admin);
  await door.goto('/qrScanner');
  await door.getByLabel('Event').selectOption(event.id);
  await expect(door.getByRole('region', { name: 'Door status' })).toContainText('0 of 1 arrived');
  await signIn(page, await site.addAccount('user'));
  await page.goto(`/eventDetails?id=${event.id}`);
  const register = page.getByRole('button', { name: 'REGISTER IN THE EVENT' });
  await expect(register).toBeEnabled();

  await site.fillDisk();
  await register.click();
  await expect(page.getByText(/disk is full/)).toBeVisible();
  const refresh = page.waitForResponse('**/auth/refresh');
  await page.reload();
  expect((await refresh).status()).toBe(503);

  const resent = door.waitForResponse(
    (reply) => !!reply.request().postData()?.includes('doorVerdict'),
  );
  await door.getByRole('button', { name: 'Find by name' }).click();
  await door.getByRole('searchbox').fill('Sara');
  await door.getByRole('button', { name: 'Check in', exact: true }).click();
  await expect(door.getByRole('region', { name: 'Verdict' })).toContainText('Sara Sample');
  expect((await resent).status()).toBe(503);

  await site.freeDisk();
  await expect.poll(() => site.call(site.admin, 'GET /tickets/count/used')).toEqual({ count: 1 });
  await page.reload();
  await register.click();
  await expect.poll(() => site.call(site.admin, 'GET /tickets/count/all')).toEqual({ count: 2 });
});
