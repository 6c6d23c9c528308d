import { multipart, useTestSite } from '../../../test/test-site';
import { signAccessToken } from '../auth/access-tokens';
import { DAY } from '../../core/durations';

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
