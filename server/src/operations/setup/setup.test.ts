import { startMailServer } from '../../../test/mail-server';
import { addEvent } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite({}, { perTest: true });
let admin;
beforeEach(async () => (admin = await t.newAccount('admin')));
const setup = async () => (await admin.get('/club/setup')).body;
const testMail = async (to?) => (await admin.post('/club/testMail', { to })).body;

test('the checklist follows what has been done, and stays dismissed', async () => {
  expect(await setup()).toEqual({
    done: { details: false, mail: false, https: false, event: false },
    mailGoesToFiles: true,
    publicUrl: 'http://localhost:3000',
    dismissed: false,
  });

  await admin.put('/club', {});
  await addEvent(admin);
  t.site.settings.PUBLIC_URL = 'https://club.example.edu';
  await admin.post('/club/setup/dismiss');
  expect(await setup()).toMatchObject({
    done: { details: true, mail: false, https: true, event: true },
    dismissed: true,
  });
});

test('without SMTP the test mail says that it only went to a file', async () => {
  expect(await testMail()).toMatchObject({ outcome: 'written' });
  expect(await t.deliverMail(admin.email)).toMatchObject([{ subject: 'A test mail from CTRL' }]);
  expect((await setup()).done.mail).toBe(false);
  expect((await testMail('nobody')).errors).toEqual({ to: 'Invalid email address' });
});

test('the test mail gives the SMTP server’s own refusal, and counts once it is accepted', async () => {
  const smtp = await startMailServer({ refusals: { 'gone@example.edu': 550 } });
  try {
    t.site.settings.SMTP_URL = smtp.url.replace('p%40ss', 'mistyped');
    expect((await testMail()).message).toContain('Wrong password');
    t.site.settings.SMTP_URL = smtp.url;
    expect(await testMail('gone@example.edu')).toEqual({
      outcome: 'failed',
      message: expect.stringContaining('550 Mailbox unavailable'),
    });
    expect((await setup()).done.mail).toBe(false);

    expect(await testMail('sara@example.edu')).toMatchObject({ outcome: 'sent' });
    expect(smtp.received).toMatchObject([{ recipients: ['sara@example.edu'] }]);
    expect(await setup()).toMatchObject({ done: { mail: true }, mailGoesToFiles: false });
  } finally {
    await smtp.close();
  }
});
