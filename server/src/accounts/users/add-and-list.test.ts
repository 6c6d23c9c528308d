import { atOnce, countStatuses } from '../../../test/replies';
import { logIn, signUpForm } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';

describe('Add User', () => {
  const t = useTestSite();
  let admin;
  beforeAll(async () => (admin = await t.newAccount('admin')));
  const add = (changes) => admin.post('/user/addUser', signUpForm({ role: 'scanner', ...changes }));

  test('makes an account that can log in at once', async () => {
    const name = '<b>"Omar"</b>\n=1+1';
    const { status, body } = await add({ name, email: ' Omar@Example.edu' });
    expect(status).toBe(201);
    expect(body.message).toBe('Your data has been inserted successfully.');
    expect(body.data).toEqual({
      id: expect.stringMatching(/^[\da-f]{24}$/),
      _id: body.data.id,
      name,
      email: 'omar@example.edu',
      pendingEmail: null,
      hasPassword: true,
      language: null,
      phoneNumber: '+96551234567',
      role: 'scanner',
      college: null,
      major: null,
      studentNumber: null,
      isGuest: false,
      createdAt: '2027-02-01T12:00:00.000Z',
    });
    expect((await logIn(t.visitor, 'omar@example.edu')).body.userData.role).toBe('scanner');
  });

  test('makes one account on a double click', async () => {
    const replies = await atOnce(2, () => add({ email: 'twice@example.edu' }));
    expect(countStatuses(replies)).toEqual({ 201: 1, 409: 1 });
  });

  test.each([
    ['name', '', 'Name is required'],
    ['email', '', 'Email is required'],
    ['email', 'omar', 'Invalid email address'],
    ['password', undefined, 'Password is required'],
    ['password', '1234567', 'Password must be at least 8 characters'],
    ['confirmPassword', '', 'Confirm password is required'],
    ['confirmPassword', 'something else', 'Passwords must match'],
    ['role', '', 'User role is required'],
    ['role', 'owner', 'Invalid user role'],
    ['phoneNumber', '', 'Phone number is required'],
    ['phoneNumber', '5123 456x', 'Phone number must be digits only'],
    ['phoneNumber', '512345', 'Phone number must be at least 10 digits'],
  ])('refuses the %s %j', async (field, value, message) => {
    expect(await add({ [field]: value })).toMatchObject({
      status: 400,
      body: { errors: { [field]: message } },
    });
  });
});

describe('the list of users', () => {
  const t = useTestSite();
  const NAMES = ['Émile Zola', 'أحمد محمد الصباح', '100% Dana', 'Sara Ali', 'Ali Hasan', 'Noor'];
  let admin;
  beforeAll(async () => {
    admin = await t.newAccount('admin', { name: 'Admin', email: 'chair@example.com' });
    for (const name of NAMES) {
      t.clock.advance(1);
      await t.newAccount('user', { name });
    }
  });
  const namesOn = async (path) => (await admin.get(path)).body.map(({ name }) => name);

  test('shows six a page, newest first', async () => {
    expect(await namesOn('/user/all/1')).toEqual(NAMES.toReversed());
    expect(await namesOn('/user/all/2')).toEqual(['Admin']);
    expect(await namesOn('/user/all/3')).toEqual([]);
    expect((await admin.get('/user/count')).body).toEqual({ count: 7 });
    expect((await admin.get('/user/all/0')).body.message).toBe('Pages count from 1.');
  });

  test.each([
    ['éMILE', ['Émile Zola']],
    ['CHAIR@', ['Admin']],
    ['ali', ['Ali Hasan', 'Sara Ali']],
    [' الصباح أحمد ', ['أحمد محمد الصباح']],
    ['الصباح احمد', ['أحمد محمد الصباح']],
    ['zola emile', ['Émile Zola']],
    ['%', ['100% Dana']],
    ['_', []],
    ["' or 1=1 --", []],
  ])('is searched for %j', async (search, names) => {
    const query = new URLSearchParams({ q: search });
    expect(await namesOn(`/user/all/1?${query}`)).toEqual(names);
    expect((await admin.get(`/user/count?${query}`)).body.count).toBe(names.length);
  });
});
