import { installFakeCamera } from './support/fake-camera';
import { inArabic } from './support/languages';
import { expect, sharedTest as test } from './support/test';

const TITLE = 'ليلة البرمجة';
const STUDENT = { email: 'arabic.student@example.edu', password: 'كلمة مرور تجريبية' };
const ARABIC_LETTER = /\p{sc=Arab}/u;

test.use({ locale: 'ar-KW', viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });

async function submit(page, fields: Record<string, string>, button: string) {
  for (const [name, value] of Object.entries(fields))
    await page.locator(`form [name=${name}]`).fill(value);
  await page
    .locator('form')
    .getByRole('button', { name: inArabic(button) })
    .click();
}

function expectArabic({ subject, text, html }) {
  expect(subject.replace(TITLE, '')).toMatch(ARABIC_LETTER);
  expect(text.replaceAll(TITLE, '')).toMatch(ARABIC_LETTER);
  expect(html).toMatch(/<html[^>]* dir="rtl"/);
}

test('on an Arabic phone, a student signs up, registers, and is admitted once', async ({
  page,
  site,
  openBrowser,
}) => {
  const event = await site.addEvent({ title: TITLE, location: 'القاعة الكبرى' });

  await page.goto(`/signUp?${new URLSearchParams({ next: `/eventDetails?id=${event.id}` })}`);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.locator('[name=college]').selectOption({ index: 1 });
  await page.locator('[name=major]').selectOption({ index: 1 });
  const person = { name: 'حساب تجريبي', phoneNumber: '٥١٢٣٤٥٦٧', ...STUDENT };
  await submit(page, { ...person, confirmPassword: STUDENT.password }, 'Sign Up');

  const codeMail = await site.waitForMail(STUDENT.email, /رمز/);
  expectArabic(codeMail);
  const [code] = /\b\d{6}\b/.exec(codeMail.text);
  const verificationCode = code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
  await submit(page, { verificationCode }, 'Verify Code');

  await page.getByRole('button', { name: inArabic('REGISTER IN THE EVENT') }).click();
  expectArabic(await site.waitForMail(STUDENT.email, new RegExp(TITLE)));
  await page.goto('/myTickets');
  await expect(page.getByText(inArabic('Unused'))).toBeVisible();
  const qrImage = await page
    .getByRole('img', { name: inArabic('QR code for {title}') })
    .screenshot();

  const door = await openBrowser();
  const camera = await installFakeCamera(door);
  const { email, password } = await site.addAccount('scanner');
  await door.goto('/qrScanner');
  await submit(door, { email, password }, 'Sign In');
  await door.getByRole('combobox').selectOption(event.id);
  await camera.show(qrImage);
  await expect(door.getByText(inArabic('Ticket used successfully')).first()).toBeVisible();
  await camera.clear();

  await door.reload();
  await expect(door.getByText(inArabic('Scan QR Code'))).toBeVisible();
  await camera.show(qrImage);
  await expect(door.getByText(inArabic('Ticket already used')).first()).toBeVisible();
});
