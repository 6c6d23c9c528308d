import { readdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { recipientOf } from '../../../test/mailbox';
import { addEvent, getTicket } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';
import { MAIL_KINDS } from '../../floors';
import { DAY } from '../durations';
import { removeOldMailFiles } from './mail-folder';
import { sendDueMail } from './mail-worker';

const t = useTestSite({}, { perTest: true });
const write = () => sendDueMail(t.site, MAIL_KINDS);

test('a mail file goes after 30 days', async () => {
  for (const email of ['a@example.edu', 'b@example.edu']) {
    await t.newAccount('user', { email });
    await t.visitor.post('/auth/forgotPassword', { email });
  }
  await write();
  const folder = join(t.site.settings.DATA_DIR, 'mail');
  const names = await readdir(folder);
  for (const [index, days] of [31, 29].entries()) {
    const then = new Date(Date.now() - days * DAY);
    await utimes(join(folder, names[index]), then, then);
  }
  await removeOldMailFiles(t.site);
  expect(await readdir(folder)).toEqual([names[1]]);
});

test('the files to and about a deleted account go, under its old address too', async () => {
  const admin = await t.newAccount('admin');
  const event = await addEvent(admin);
  const sara = await t.newAccount('user', { name: 'سارة', email: 'sara@example.edu' });
  const other = await t.newAccount('user', { email: 'al.sara@example.edu' });
  for (const holder of [sara, other]) await getTicket(t, holder, event);
  await t.visitor.post('/contact', { name: sara.name, email: sara.email, message: 'مرحبا' });
  await write();
  await admin.put(`/user/${sara.id}`, { email: 'moved@example.edu' });
  await write();

  expect((await admin.delete(`/user/${sara.id}`)).status).toBe(200);
  expect((await t.deliverMail()).map(recipientOf)).toEqual([other.email]);
});
