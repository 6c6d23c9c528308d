import { mailedCode, signUpForm } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { findUserByEmail } from '../../accounts/users/find-user';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../../registry/versions/install-builtins';

const t = useTestSite();
let admin;
beforeAll(async () => {
  await installBuiltins(t.site, INSTALL_DIR);
  admin = await t.newAccount('admin');
});
afterEach(() => admin.put('/club', { language: 'en', digits: 'latn' }));

const IN_ARABIC = { 'foyer-language': 'ar' };
const get = (url, headers = {}) => t.app.inject({ url, headers });
const langOf = ({ body }) => /<html lang="(\w+)"/.exec(body)[1];
const cookieOf = ({ cookies }, wanted) => cookies.find(({ name }) => name === wanted)?.value;

test.each([
  ['ar', '/?lang=ar', 'foyer_linked_language=en; foyer_language=en', 'en'],
  ['ar', '/', 'foyer_linked_language=ar; foyer_language=en', 'en'],
  ['ar', '/?lang=xx', 'foyer_language=ar', 'en'],
  ['en', '/', 'foyer_language=en', 'ar'],
  ['ar', '/', 'foyer_language=xx', 'ar-KW,en;q=0.9'],
  ['ar', '/', '', 'xx, en;q=0.5, AR;q=0.8'],
  ['en', '/', '', 'ar;q=0, *'],
])(
  'a page is in %s at %s, with cookies "%s" and languages "%s"',
  async (code, url, cookie, tags) => {
    expect(langOf(await get(url, { cookie, 'accept-language': tags }))).toBe(code);
  },
);

test('the club’s language is for those who ask for none of the site’s', async () => {
  await admin.put('/club', { language: 'ar', digits: 'arab' });

  expect((await get('/', { 'accept-language': 'xx' })).body).toContain('nu-arab');
  expect(langOf(await get('/', { 'accept-language': 'en-GB' }))).toBe('en');
  expect((await get('/manifest.webmanifest')).json()).toMatchObject({ lang: 'ar', dir: 'rtl' });
  expect((await get('/feed.xml?lang=en')).body).toContain('<language>en<');
});

test('pages that are drawn together, or kept, never mix languages', async () => {
  const codes = ['en', 'ar', 'ar', 'en'];
  for (let round = 0; round < 2; round++) {
    const pages = await Promise.all(
      codes.map((code, index) => get(`/?page=${index >> 1}`, { 'accept-language': code })),
    );
    expect(pages.map(langOf)).toEqual(codes);
    expect(pages.map(({ body }) => />Skip to content</.test(body))).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect(pages.map(({ body }) => />Contact Us</.test(body))).toEqual([true, false, false, true]);
  }
});

test('what is stored for use offline is in one language', async () => {
  const filesOf = (plan) => plan.bundles.flatMap(({ files }) => files).join(' ');
  const [english, arabic] = [await get('/offline.json'), await get('/offline.json', IN_ARABIC)];

  expect(filesOf(english.json())).not.toMatch(/\/ar-|arabic/);
  expect(filesOf(arabic.json())).toMatch(/assets\/ar-.*arabic.*modules\/\S+\/ar-/);
  expect(arabic.json().page).toContain('<html lang="ar" dir="rtl">');
});

test('the registry’s labels are strings in the language that the call names', async () => {
  const labels = async (headers) =>
    (await get('/api/platform/registry', headers)).body.match(/"label":"[^"]+"/g).join();

  expect(await labels(IN_ARABIC)).toMatch(/\p{Script=Arabic}/u);
  expect(await labels({ 'accept-language': 'ar' })).not.toMatch(/\p{Script=Arabic}/u);
});

test('an account keeps the language that it was made in, and gives it to the next device', async () => {
  const form = signUpForm();
  const post = (path, payload, headers = {}) =>
    t.app.inject({ method: 'POST', url: `/api/auth/${path}`, payload, headers });
  await post('signUp', form, IN_ARABIC);
  await post('verifyCode', { email: form.email, code: await mailedCode(t, form.email) }, IN_ARABIC);

  const loggedIn = await post('logIn', form);
  expect(loggedIn.json().userData.language).toBe('ar');
  expect(cookieOf(loggedIn, 'foyer_language')).toBe('ar');

  const { id } = await findUserByEmail(t.site.db.read, form.email);
  expect(await admin.put(`/user/${id}`, { language: 'xx' })).toMatchObject({ status: 400 });
  expect((await admin.put(`/user/${id}`, { language: 'en' })).cookies).toEqual([]);
  const cookie = `foyer_refresh=${cookieOf(loggedIn, 'foyer_refresh')}`;
  expect(cookieOf(await post('refresh', undefined, { cookie }), 'foyer_language')).toBe('en');
});
