import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { multipart, useTestSite } from '../../../test/test-site';
import { signAccessToken } from '../auth/access-tokens';
import { DAY } from '../../core/durations';
import { Upload } from '../../core/http/multipart-upload';
import { COMMAND_LINE } from '../../core/journal/named';
import { unsubscribeLinks } from '../subscriptions/subscriptions';
import { findUserByEmail } from '../users/find-user';
import { addImportCommand } from './import-command';
import { importUsers } from './import-users';

const t = useTestSite();
const list = (text) => multipart({ file: new File([text], 'members.csv') });

test('a list is previewed and imported once, and its people set a password days later', async () => {
  const admin = await t.newAccount('admin');
  const old = await t.newAccount('user', { name: 'Old', email: 'old@example.edu' });
  const csv = 'Name,Email,Role\nSara,sara@example.edu,\nChanged,OLD@example.edu,admin';
  const report = { users: [{ name: 'Sara', row: 2 }], existing: [{ row: 3 }], problems: [] };

  expect((await admin.post('/user/import/preview', list(csv))).body).toMatchObject(report);
  expect(await t.deliverMail()).toEqual([]);
  expect((await admin.post('/user/import', list(csv))).body).toMatchObject(report);
  expect((await admin.post('/user/import', list(csv))).body.users).toEqual([]);
  expect((await admin.get(`/user/${old.id}`)).body.data).toMatchObject({
    name: 'Old',
    role: 'user',
  });

  t.clock.advance(3 * DAY);
  const mails = await t.deliverMail();
  expect(mails.map(({ to }) => to.text)).toEqual(['sara@example.edu']);
  t.clock.advance(6 * DAY);
  const [, token] = /token=([\w-]+)/.exec(mails[0].text);
  const password = 'long enough';
  expect((await t.visitor.post('/auth/resetPassword', { token, password })).status).toBe(200);
  const logIn = await t.visitor.post('/auth/login', { email: 'sara@example.edu', password });
  expect(logIn.status).toBe(200);
});

test.each(['csv', 'xlsx'])('the site’s own %s export reads back as typed', async (format) => {
  const person = { name: '=فاطمة', email: `${format}@example.edu`, phoneNumber: '+96551234567' };
  await t.newAccount('scanner', person);
  const admin = await t.newAccount('admin');
  const sessions = t.site.db.read.selectFrom('sessions').select('id');
  const session = await sessions.where('userId', '=', admin.id).executeTakeFirstOrThrow();
  const { rawPayload } = await t.app.inject({
    url: `/api/user/export.${format}`,
    headers: { authorization: `Bearer ${await signAccessToken(t.site, session.id)}` },
  });
  const { body } = await admin.post('/user/import/preview', list(rawPayload));
  expect(body).toMatchObject({ problems: [] });
  expect(body.existing).toContainEqual(expect.objectContaining({ ...person, role: 'scanner' }));
});

const auditOf = async (admin, q) => (await admin.get(`/audit/all/1?q=${q}`)).body.data;

test('an opt-out in the list is kept, and its owner is not mailed', async () => {
  const admin = await t.newAccount('admin');
  const csv = 'email,name,subscribed_to_emails\nin@example.edu,In,true\nout@example.edu,Out,false';
  const { body } = await admin.post('/user/import', list(csv));
  expect(body.users.map(({ optedOut }) => optedOut)).toEqual([false, true]);
  expect((await t.deliverMail()).map(({ to }) => to.text)).toEqual(['in@example.edu']);

  const linksOf = async (email) =>
    unsubscribeLinks(t.site, (await findUserByEmail(t.site.db.read, email)).id);
  expect(await linksOf('in@example.edu')).toBeDefined();
  expect(await linksOf('out@example.edu')).toBeUndefined();
});

test('where two columns fit, the preview asks, and the import waits for the answer', async () => {
  const admin = await t.newAccount('admin');
  const file = new File(
    ['Name,Email,Personal Email\nTwo,two@example.edu,two@example.org'],
    'a.csv',
  );
  const send = (path, fields) => admin.post(path, multipart({ file, ...fields }));

  expect((await send('/user/import/preview')).body).toMatchObject({
    users: [],
    questions: [
      { field: 'email', message: expect.stringContaining('“Personal Email” (column C)') },
    ],
  });
  expect((await send('/user/import')).body.code).toBe('list_column_unclear');
  expect((await send('/user/import', { columns: 'email=Z' })).body.code).toBe(
    'list_no_such_column',
  );
  expect((await send('/user/import', { columns: 'mail=C' })).status).toBe(400);
  expect((await send('/user/import', { columns: 'email=C' })).status).toBe(200);
  expect((await t.deliverMail()).map(({ to }) => to.text)).toEqual(['two@example.org']);
});

test('the command refuses a doubt by naming its option, and keeps the shape of its JSON', async () => {
  const file = join(t.site.settings.DATA_DIR, 'two.csv');
  await writeFile(file, 'Name,Email,Personal Email\nTwo,cli@example.edu,cli@example.org');
  const print = jest.fn();
  const notes = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  function run(...flags) {
    const program = new Command();
    addImportCommand(program, (work) => work({ ...t.site, print }));
    return program.parseAsync(['users', 'import', file, '--dry-run', '--json', ...flags], {
      from: 'user',
    });
  }

  await expect(run()).rejects.toThrow('(column C). Choose with --columns email=LETTER.');
  await run('--columns', 'email=b');
  expect(notes).toHaveBeenCalledWith(expect.stringContaining('email from “Email” (column B)'));
  notes.mockRestore();
  expect(JSON.parse(print.mock.calls[0][0])).toEqual({
    users: [
      {
        name: 'Two',
        email: 'cli@example.edu',
        phoneNumber: null,
        role: 'user',
        college: null,
        major: null,
      },
    ],
    problems: [],
  });
});

test('the audit log names who gained rights, until that account is deleted', async () => {
  const admin = await t.newAccount('admin');
  const csv = 'Name,Email,Role\nNew Boss,boss@example.edu,admin\nPlain,plain@example.edu,';
  await admin.post('/user/import', multipart({ file: new File([csv], 'rights.csv') }));
  await t.deliverMail();
  expect(await auditOf(admin, 'rights.csv')).toMatchObject([
    { record: 'rights.csv: New Boss (boss@example.edu)', changes: ['role: admin'] },
    { record: 'rights.csv', changes: ['2 accounts', '1 admin', '2 invitations'] },
  ]);

  const { id } = await findUserByEmail(t.site.db.read, 'boss@example.edu');
  await admin.delete(`/user/${id}`);
  expect(JSON.stringify(await auditOf(admin, 'rights.csv'))).not.toMatch(/boss/i);
});

test('a mistyped address is corrected and invited again, which ends the stray link', async () => {
  const admin = await t.newAccount('admin');
  await admin.post('/user/import', list('Name,Email\nTypo,typo@exmaple.edu'));
  const setPassword = async ({ text }) => {
    const [, token] = /token=([\w-]+)/.exec(text);
    return (await t.visitor.post('/auth/resetPassword', { token, password: 'long enough' })).status;
  };
  const [stray] = await t.deliverMail('typo@exmaple.edu');
  const [{ id, hasPassword, signedUp }] = (await admin.get('/user/all/1?q=typo')).body;
  expect([hasPassword, signedUp]).toEqual([false, false]);
  const invite = (email) => admin.post(`/user/${id}/invitation`, { email });

  expect((await invite(admin.email)).body.code).toBe('email_taken');
  await invite('typo@example.edu');
  await invite('typo@example.edu');
  const mails = await t.deliverMail();
  expect(mails.map(({ to }) => to.text)).toEqual(['typo@example.edu']);
  expect(await setPassword(stray)).toBe(400);
  expect(await setPassword(mails[0])).toBe(200);
  expect((await invite('other@example.edu')).body.code).toBe('invitation_not_needed');
});

test('an import that is cut short has an audit entry for exactly the accounts that it made', async () => {
  const admin = await t.newAccount('admin');
  const rows = Array.from({ length: 250 }, (_, n) => `Sample ${n},cut${n}@example.edu`);
  const write = t.site.db.write;
  let batches = 0;
  const ending = jest
    .spyOn(t.site.db, 'write')
    .mockImplementation((work) =>
      ++batches > 2 ? Promise.reject(new Error('Ended')) : write(work),
    );
  const file = Upload.of('file', 'cut.csv', Buffer.from(['Name,Email', ...rows].join('\n')));
  await expect(
    importUsers(t.site, file, { by: COMMAND_LINE, dryRun: false, choices: {} }),
  ).rejects.toThrow('Ended');
  ending.mockRestore();

  expect((await admin.get('/user/count?q=cut')).body.count).toBe(200);
  expect((await admin.get('/audit/all/1?q=cut.csv')).body.data).toMatchObject([
    { changes: ['200 accounts', '0 admins', '200 invitations'] },
  ]);
});
