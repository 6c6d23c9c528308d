import { addEvent } from '../../../test/sample-events';
import { signUpForm } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { readClub } from './read-club';

const ARTS = { name: 'كلية الآداب', majors: ['Film', 'تاريخ'] };
const ABOUT = { mission: 'M', goal: 'G', vision: 'V', targeting: 'Robots' };

describe('saved settings', () => {
  const t = useTestSite({ CLUB_NAME: 'Start', CLUB_CURRENCY: 'eur' }, { perTest: true });
  let admin;
  beforeEach(async () => (admin = await t.newAccount('admin')));
  const signUp = (changes) => t.visitor.post('/auth/signUp', signUpForm(changes));

  test('replace the starting values one by one, for every process at once', async () => {
    const second = await t.startSecondServer();
    expect(await readClub(second.site)).toMatchObject({ name: 'Start', currency: 'EUR' });

    await Promise.all([
      admin.put('/club', { name: ' Robotics\nClub ', accent: '#1D4ED8' }),
      admin.put('/club', { about: ABOUT, colleges: [ARTS], logoFile: 'x.png' }),
    ]);
    const club = await readClub(second.site);
    expect(club).toMatchObject({
      name: 'Robotics Club',
      accent: '#1d4ed8',
      currency: 'EUR',
      about: ABOUT,
      colleges: [ARTS],
      logo: undefined,
    });
    expect((await t.visitor.get('/club')).body.data).toEqual({
      ...club,
      translations: expect.any(Object),
    });
  });

  test('date and price new events, complete phone numbers and sign the mails', async () => {
    const before = await addEvent(admin);
    await admin.put('/club', {
      name: 'Bots',
      timeZone: 'Europe/London',
      currency: 'gbp',
      region: 'gb',
    });

    expect(await addEvent(admin)).toMatchObject({
      date: '2027-03-01T18:00:00.000Z',
      currency: 'GBP',
    });
    expect((await admin.get(`/events/${before.id}`)).body.data).toEqual(before);
    const { body } = await admin.put(`/user/${admin.id}`, { phoneNumber: '07400 123456' });
    expect(body.data.phoneNumber).toBe('+447400123456');
    await signUp({ phoneNumber: '07400 123456' });
    expect(await t.deliverMail()).toMatchObject([{ subject: 'Your Bots verification code' }]);
  });

  test('can be read by more open transactions than there are connections', async () => {
    const reads = Array.from({ length: 20 }, () => t.site.db.write(() => readClub(t.site)));
    expect((await Promise.all(reads)).map(({ name }) => name)).toEqual(Array(20).fill('Start'));
  });

  test('limit sign-up to the listed domains, but not Add User', async () => {
    await admin.put('/club', {
      allowedEmailDomains: [' @Example.EDU', 'example.edu', 'example.org'],
    });

    expect((await signUp({ email: 'sara@example.com' })).body.errors).toEqual({
      email: 'This club does not take addresses at example.com. Use @example.edu or @example.org.',
    });
    expect((await signUp({ email: 'sara@mail.example.edu' })).status).toBe(400);
    expect(await t.deliverMail()).toEqual([]);
    expect((await signUp({ email: 'Sara@EXAMPLE.edu ' })).status).toBe(200);
    const guest = signUpForm({ email: 'guest@example.com', role: 'user' });
    expect((await admin.post('/user/addUser', guest)).status).toBe(201);
  });

  test('limit sign-up to the listed colleges and their own majors', async () => {
    await admin.put('/club', { colleges: [ARTS, { name: 'Law', majors: ['Tax'] }] });

    expect((await signUp({ college: 'Magic' })).body.errors).toEqual({
      college: '"Magic" is not one of the listed colleges.',
    });
    expect((await signUp({ college: 'Law', major: 'Film' })).body.errors).toEqual({
      major: '"Film" is not a major of Law.',
    });
    expect((await signUp({ college: ARTS.name, major: 'تاريخ' })).status).toBe(200);
  });
});

describe('a bad setting', () => {
  const t = useTestSite();

  test.each([
    ['name', 'Club name is required', { name: ' ' }],
    ['name', 'Must be 60 characters or less', { name: 'x'.repeat(61) }],
    ['accent', 'six hex digits', { accent: '#fff;}' }],
    ['timeZone', 'like Asia/Kuwait', { timeZone: 'Kuwait City' }],
    ['currency', 'like KWD', { currency: 'dinar' }],
    ['region', 'like KW', { region: 'XX' }],
    ['about.goal', 'This text is required', { about: { ...ABOUT, goal: '' } }],
    ['colleges', 'from 1 to 100', { colleges: [] }],
    ['colleges.0', 'a name and majors', { colleges: [null] }],
    ['colleges.1.name', 'Another college has this name', { colleges: [ARTS, ARTS] }],
    ['colleges.0.majors', 'at least one major', { colleges: [{ ...ARTS, majors: [] }] }],
    ['colleges.0.majors', '"a" is listed twice', { colleges: [{ ...ARTS, majors: ['A', 'a'] }] }],
    ['allowedEmailDomains', 'is not a domain', { allowedEmailDomains: ['sara@example.edu'] }],
    ['allowedEmailDomains', 'a list of texts', { allowedEmailDomains: 'example.edu' }],
    ['allowedEmailDomains.0', 'a list of texts', { allowedEmailDomains: [7] }],
  ])('in %s is refused with "%s", and nothing is saved', async (field, message, changes) => {
    const admin = await t.newAccount('admin');
    const { status, body } = await admin.put('/club', { name: 'Changed', ...changes });
    expect([status, body.errors]).toEqual([400, { [field]: expect.stringContaining(message) }]);
    expect((await readClub(t.site)).name).toBe('CTRL');
  });

  test('is not among the choices, which hold the defaults', async () => {
    const { body } = await (await t.newAccount('admin')).get('/club/choices');
    expect(body.timeZones).toEqual(expect.arrayContaining(['Asia/Kuwait', 'UTC']));
    expect(body.currencies).toContain('KWD');
    expect(body.regions).toContain('KW');
    expect(body.regions).not.toContain('XX');
  });
});
