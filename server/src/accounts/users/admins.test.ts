import { accountWithPassword, logIn } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { ensureFirstAdmin } from './first-admin';
import { makeAdmin } from './make-admin';

const t = useTestSite();
beforeEach(() => t.site.db.write((trx) => trx.deleteFrom('users').execute()));

const admins = () =>
  t.site.db.read.selectFrom('users').select('email').where('role', '=', 'admin').execute();
const roleOf = async (email, password) =>
  (await logIn(t.visitor, email, { password })).body.userData?.role;

const REMOVALS = {
  delete: (admin) => admin.delete(`/user/${admin.id}`),
  demote: (admin) => admin.put(`/user/${admin.id}`, { role: 'member' }),
};

test.each(['delete', 'demote'])('the last admin cannot %s themselves', async (removal) => {
  expect(await REMOVALS[removal](await t.newAccount('admin'))).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('The last admin cannot be deleted or demoted.') },
  });
});

test('when eight admins step down at the same moment, one stays', async () => {
  const everybody = await t.newAccounts(8, 'admin');
  const replies = await Promise.all(
    everybody.map((admin, index) => REMOVALS[index % 2 ? 'delete' : 'demote'](admin)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(7).fill(200), 400]);
  expect(await admins()).toHaveLength(1);
});

test('of two servers starting on an empty site, one gives the first admin’s password', async () => {
  const sites = [t.site, (await t.startSecondServer()).site];
  const made = (await Promise.all(sites.map(ensureFirstAdmin))).filter(Boolean);
  expect(made).toHaveLength(1);
  expect(await roleOf(made[0].email, made[0].password)).toBe('admin');
});

test('the settings name the first admin, and change nothing once there is one', async () => {
  const withSettings = (ADMIN_EMAIL, ADMIN_PASSWORD) =>
    ensureFirstAdmin({ ...t.site, settings: { ...t.site.settings, ADMIN_EMAIL, ADMIN_PASSWORD } });

  const made = await withSettings('chair@example.edu', 'from the settings');
  expect(made.email).toBe('chair@example.edu');
  expect(JSON.stringify(made)).not.toContain('from the settings');
  expect(await withSettings('other@example.edu', 'another password')).toBeUndefined();
  expect(await admins()).toEqual([{ email: 'chair@example.edu' }]);
  expect(await roleOf('chair@example.edu', 'from the settings')).toBe('admin');
});

test('the admin command creates an admin, or promotes and signs out an account', async () => {
  expect(await roleOf('new@example.edu', await makeAdmin(t.site, ' New@Example.edu'))).toBe(
    'admin',
  );

  const sara = await accountWithPassword(t);
  expect(await roleOf(sara.email, await makeAdmin(t.site, sara.email))).toBe('admin');
  expect((await logIn(t.visitor, sara.email)).status).toBe(401);
  expect((await sara.get('/user/count')).status).toBe(401);

  await expect(makeAdmin(t.site, 'sara')).rejects.toThrow('"sara" is not an e-mail address.');
});
