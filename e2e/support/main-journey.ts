import { expect, type Page } from '@playwright/test';
import { installFakeCamera } from './fake-camera';
import { samplePicture } from './sample-picture';
import { chooseFromMenu, fillLogIn } from './screens';
import type { Site } from './site';

const TITLE = 'Sample hack night';
const PASSWORD = 'sample password';
const SCANNER = { email: 'door@example.edu', password: PASSWORD };
const STUDENT = { email: 'student@example.edu', password: PASSWORD };

async function fill(page: Page, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields))
    await page.locator(`form [name=${name}]`).fill(value);
}

async function adminPrepares(page: Page, site: Site) {
  await page.goto(`${site.url}/logIn`);
  await fillLogIn(page, site.admin);
  await expect(page).toHaveURL(`${site.url}/`);
  await chooseFromMenu(page, 'Admin');

  await page.getByRole('link', { name: 'Add Event' }).first().click();
  const cover = { name: 'cover.png', mimeType: 'image/png', buffer: await samplePicture() };
  await page.locator('[name=coverImage]').setInputFiles(cover);
  await fill(page, {
    title: TITLE,
    price: '1.250',
    date: `${new Date().getFullYear() + 1}-03-02T18:00`,
    description: 'Bring a laptop.',
    location: 'Lab 2',
    capacity: '40',
  });
  await page.getByRole('button', { name: 'Create Event' }).click();
  await expect(page).toHaveURL(/\/admin\/allEvents$/);
  await expect(page.getByText(TITLE)).toBeVisible();

  await page.getByRole('link', { name: 'Add User' }).first().click();
  await fill(page, {
    name: 'Sample volunteer',
    ...SCANNER,
    confirmPassword: PASSWORD,
    phoneNumber: '5123 4567',
  });
  await page.locator('[name=role]').selectOption('Scanner');
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByText('Your data has been inserted successfully.')).toBeVisible();
}

/** Returns the QR image that My Tickets shows. */
async function studentRegisters(page: Page, site: Site) {
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Join Event' }).click();
  await page.getByRole('link', { name: 'Create Account' }).click();
  await fill(page, {
    name: 'Sample student',
    email: 'Student@Example.edu ',
    phoneNumber: '٥١٢٣٤٥٦٧',
    password: PASSWORD,
    confirmPassword: PASSWORD,
  });
  await page.locator('[name=college]').selectOption('College of Computing and Systems');
  await page.locator('[name=major]').selectOption('Software Engineering');
  await page.getByRole('button', { name: 'Sign Up' }).click();

  const [verificationCode] = /\b\d{6}\b/.exec(
    (await site.waitForMail(STUDENT.email, /code/i)).text,
  );
  await fill(page, { verificationCode });
  await page.getByRole('button', { name: 'Verify Code' }).click();
  await expect(page.getByText('you have no seat yet')).toBeVisible();

  await expect(page.getByText('6:00 PM').first()).toBeVisible();
  await page.getByRole('button', { name: 'REGISTER IN THE EVENT' }).click();
  await expect(page).toHaveURL(`${site.url}/`);
  const mail = await site.waitForMail(STUDENT.email, new RegExp(TITLE));
  expect(mail.attachments.map(({ contentType }) => contentType)).toContain('image/png');

  await chooseFromMenu(page, 'My Tickets');
  await expect(page.getByText('Unused', { exact: true })).toBeVisible();
  const source = await page
    .getByRole('img', { name: /QR/ })
    .evaluate((image: HTMLImageElement) => image.src);
  return (await page.request.get(source)).body();
}

async function scannerAdmitsOnce(page: Page, site: Site, qrImage: Buffer) {
  const camera = await installFakeCamera(page);
  await page.goto(`${site.url}/qrScanner`);
  await fillLogIn(page, SCANNER);
  const events = page.getByRole('combobox');
  await events.selectOption(
    await events.getByRole('option', { name: TITLE }).getAttribute('value'),
  );

  await camera.show(qrImage);
  await expect(page.getByText('Ticket used successfully').first()).toBeVisible();
  await camera.clear();

  await page.reload();
  await expect(page.getByText('Scan QR Code')).toBeVisible();
  await camera.show(qrImage);
  await expect(page.getByText('Ticket already used').first()).toBeVisible();
}

/** Foyer's main job, by three people in three browsers, through the screens alone. */
export async function walkFromSignUpToDoor(site: Site, openBrowser: () => Promise<Page>) {
  const [admin, student, scanner] = [await openBrowser(), await openBrowser(), await openBrowser()];
  await adminPrepares(admin, site);
  const qrImage = await studentRegisters(student, site);
  await scannerAdmitsOnce(scanner, site, qrImage);

  await student.getByRole('combobox').selectOption('Used Tickets');
  await expect(student.getByText('Used', { exact: true })).toBeVisible();
  // An open door keeps polling, and would log an error once its site is closed.
  await Promise.all([admin, student, scanner].map((page) => page.close()));
}
