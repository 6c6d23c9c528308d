// Retakes every picture in docs/images, from a fresh demo.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { installFakeCamera } from '../support/fake-camera';
import { fillLogIn } from '../support/screens';
import { FOYER_BIN } from '../support/server-process';
import { capture, save, sideBySide } from './pictures';

const NEXT_EVENT = 'Build Night: Ship a Website in Three Hours';
const ARABIC_POST = 'كيف تبدأ مشروعك البرمجي الأول؟';
const PHONE = { width: 390, height: 844 };
const MEMBER_LIST = `Full Name,Email,Mobile,College
Sample Newcomer 1,newcomer1@example.edu,,Science
Sample Newcomer 2,newcomer2@example.edu,,Engineering
Sample Newcomer 3,newcomer3 at example.edu,,Science
`;

const test = base.extend<{ demo: { url: string; password: string } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  demo: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('demo');
    const port = await freePort();
    const server = spawn(process.execPath, [FOYER_BIN, 'demo', '--dir', folder], {
      env: { PORT: String(port) },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(server, 'close');
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => String(text).includes('Foyer is running') && resolve(0));
      server.on('close', () => reject(new Error('The demo did not start.')));
    });
    const password = await readFile(join(folder, 'demo-password'), 'utf8');
    await use({ url: `http://localhost:${port}`, password });
    server.kill();
    await exited;
  },
  baseURL: ({ demo }, use) => use(demo.url),
});

async function logIn(page: Page, who: string, password: string) {
  await page.goto('/logIn');
  await fillLogIn(page, { email: `${who}@example.edu`, password });
  await expect(page).toHaveURL('/');
}

async function open(page: Page, path: string, text: string) {
  await page.goto(path);
  await expect(page.getByText(text).first()).toBeVisible();
}

async function publicPages(page: Page, eventId: string) {
  await open(page, '/', NEXT_EVENT);
  await save('landing', await capture(page));
  await open(page, `/events/${eventId}`, NEXT_EVENT);
  await save('event', await capture(page));
}

/** In Arabic. Returns the QR image of the student's ticket to the next event. */
async function studentsPhone(page: Page, eventId: string) {
  await open(page, `/events/${eventId}?lang=ar`, NEXT_EVENT);
  const event = await capture(page);
  await open(page, '/blogs', 'Debugging Is Asking Smaller Questions');
  await page.getByRole('button', { name: 'التالي', exact: true }).click();
  await expect(page.getByText(ARABIC_POST).first()).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  const posts = await capture(page);
  await open(page, '/myTickets', NEXT_EVENT);
  await save('phone', await sideBySide([posts, await capture(page), event]));
  return page.getByRole('img', { name: /QR/ }).first().screenshot();
}

async function doorsPhone(page: Page, eventId: string, ticket: Buffer) {
  const camera = await installFakeCamera(page);
  await page.goto('/qrScanner');
  await page.getByRole('combobox').selectOption(eventId);
  await expect(page.getByText('List updated')).toBeVisible();
  const screens = [await capture(page)];
  for (const verdict of ['Ticket used successfully', 'Ticket already used']) {
    await camera.show(ticket);
    await expect(page.getByText(verdict).first()).toBeVisible();
    screens.push(await capture(page));
    await camera.clear();
    // An amount to collect would stay until it is answered.
    await page.keyboard.press('Escape');
    await expect(page.getByText('Scan QR Code')).toBeVisible();
  }
  await save('door', await sideBySide(screens));
}

async function adminPanel(page: Page) {
  await open(page, '/admin/club', 'Name and look');
  await save('club', await capture(page));

  await open(page, '/admin/allEvents', NEXT_EVENT);
  await save('admin', await capture(page));
  await page.getByRole('link', { name: `Duplicate ${NEXT_EVENT}` }).click();
  await expect(page.locator('form [name=title]')).toHaveValue(NEXT_EVENT);
  await save('add-event', await capture(page));

  await page.goto('/admin/allEvents?filter=closed');
  await page.getByRole('link', { name: 'Attendees of Git Without Fear' }).click();
  await expect(page.getByText('Sample Member').first()).toBeVisible();
  await save('attendees', await capture(page));
  await page.goBack();
  await page.getByRole('link', { name: 'Attendance at Drawing with Code' }).click();
  await expect(page.getByText('Collected by')).toBeVisible();
  await save('attendance', await capture(page));

  await page.goto('/admin/importMembers');
  const buffer = Buffer.from(MEMBER_LIST);
  await page
    .getByLabel('Member list')
    .setInputFiles({ name: 'sample.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText('Left out')).toBeVisible();
  await save('import', await capture(page));

  await page.goto('/admin/addBlog');
  await page.locator('form [name=title]').fill('A sample post');
  await page.locator('form [name=description]').fill('What we built on a sample night.');
  await page.locator('[name=blogType]').selectOption('content');
  await page
    .locator('[name=content]')
    .fill('## What we built\n\n- A **sample** timetable\n- A sample quiz');
  await expect(page.getByRole('heading', { name: 'What we built' })).toBeVisible();
  await save('editor', await capture(page));
}

test('the pictures of the README and the guides', async ({ page, request, demo }) => {
  const next = await (await request.get('/api/events/closestEvent')).json();
  const desktop = page.viewportSize()!;
  const become = async (who: string) => {
    await page.context().clearCookies();
    await logIn(page, who, demo.password);
  };

  await publicPages(page, next.id);
  await page.setViewportSize(PHONE);
  await become('student');
  const ticket = await studentsPhone(page, next.id);
  await become('scanner');
  await doorsPhone(page, next.id, ticket);
  await page.setViewportSize(desktop);
  await become('admin');
  await adminPanel(page);
});
