import { SAMPLE_CLUB } from '@foyer-club/shared/internal/samples';
import { Brand } from '@foyer-club/shared';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { expectBeside, fill } from '../../test/fields';
import ClubPage from './club-page';
import { clubSchema } from './club-schema';
import { toValues } from './club-values';

const saved = (changes) => ({ message: 'Saved', data: { ...SAMPLE_CLUB, ...changes } });
const picture = (size = 1) =>
  Object.defineProperty(new File(['x'], 'a.png'), 'size', { value: size });

function open(overrides = {}) {
  const replies = {
    'GET /club': { data: SAMPLE_CLUB },
    'GET /club/choices': {
      timeZones: ['Europe/London'],
      currencies: ['GBP'],
      regions: ['GB'],
      languages: ['en', 'ar'],
    },
    'PUT /club': ({ body }) => saved(body),
    'PUT /club/logo': saved({ logo: '/uploads/clubLogo/a.png' }),
    'DELETE /club/logo': saved({}),
    ...overrides,
  };
  const page = (
    <>
      <Brand />
      <ClubPage />
    </>
  );
  const { user, calls } = renderPage(page, { role: 'admin', replies });
  async function save(values) {
    await fill(values);
    await user.click(screen.getByText('Save Changes'));
  }
  return { user, calls, save };
}

test('only what changed is sent, and the site shows it at once', async () => {
  const { user, calls, save } = open();
  await user.click(await screen.findByLabelText('Remove college 1'));
  expect(screen.getByLabelText('Remove college 1')).toBeDisabled();
  await user.click(screen.getByText('Add College'));
  await save({
    'Club Name': 'Robots',
    'Pick a colour': '#1d4ed8',
    'Time Zone': 'Europe/London',
    'Allowed Email Domains': 'example.edu,  example.org',
    'College 2': 'Arts',
    'Majors of college 2': ' Film \n\nMusic, Live\n',
  });

  expect(await screen.findByText('Saved')).toBeVisible();
  const { name, accent, timeZone, allowedEmailDomains, colleges } = SAMPLE_CLUB;
  expect(calls.at(-1).body).toEqual({
    base: { name, accent, timeZone, allowedEmailDomains, colleges },
    agreed: '',
    name: 'Robots',
    accent: '#1d4ed8',
    timeZone: 'Europe/London',
    allowedEmailDomains: ['example.edu', 'example.org'],
    colleges: [SAMPLE_CLUB.colleges[1], { name: 'Arts', majors: ['Film', 'Music, Live'] }],
  });
  expect(screen.getByRole('link')).toHaveTextContent('Robots');
  expect(document.documentElement).toHaveStyle({ '--accent': '#1d4ed8', '--on-accent': '#ffffff' });
  expect(screen.queryByText('Unsaved changes')).toBeNull();
});

test('every bad setting is named beside its field', async () => {
  const cases = [
    ['Club Name', '', 'Club name is required'],
    ['Accent Colour', 'red', 'Accent colour must be # and six hex digits, like #ff6229'],
    ['Mission', ' ', 'This text is required'],
    ['Goal', 'x'.repeat(601), 'Must be 600 characters or less'],
    ['Allowed Email Domains', 'example', '"example" is not a domain like example.edu'],
    ['College 2', SAMPLE_CLUB.colleges[0].name.toUpperCase(), 'Another college has this name'],
    ['Majors of college 1', '\n', 'List at least one major'],
    ['Majors of college 2', 'Film\nfilm', '"film" is listed twice'],
  ];
  const { calls, save } = open();
  await save(Object.fromEntries(cases));
  for (const [label, , message] of cases) await expectBeside(label, message);
  expect(calls).toHaveLength(2);
});

const many = (ending) => Array.from({ length: 101 }, (_, n) => `a${n}${ending}`).join('\n');

test.each([
  ['College name is required', { colleges: [{ name: '', majors: 'Film' }] }],
  [
    'A major must be 200 characters or less',
    { colleges: [{ name: 'A', majors: 'x'.repeat(201) }] },
  ],
  ['List at most 100 majors', { colleges: [{ name: 'A', majors: many('') }] }],
  ['List at most 100 domains', { allowedEmailDomains: many('.example.edu') }],
])('the form refuses with "%s"', async (message, changes) => {
  await expect(clubSchema().validate({ ...toValues(SAMPLE_CLUB), ...changes })).rejects.toThrow(
    message,
  );
});

test('a failed save keeps what was typed, and leaves the site as it was', async () => {
  await open({ 'PUT /club': new TypeError() }).save({ 'Club Name': 'Robots' });
  expect(await screen.findByText(/^Failed to save the club’s settings/)).toBeVisible();
  expect(screen.getByLabelText('Club Name')).toHaveValue('Robots');
  expect(screen.getByRole('link')).toHaveTextContent('CTRL');
});

test('a logo shows as soon as it is chosen, and can be removed', async () => {
  const { user } = open();
  await fill({ 'Club Name': 'Half typed', 'Logo file': picture() });
  await screen.findByAltText('Current logo');
  const brand = screen.getByRole('link');
  expect(brand.querySelector('img')).toHaveAttribute('src', '/uploads/clubLogo/a.png?w=480');

  await user.click(screen.getByText('Remove Logo'));
  await screen.findByText('Upload Logo');
  expect(brand.querySelector('img')).toBeNull();
  expect(screen.getByLabelText('Club Name')).toHaveValue('Half typed');
});

test.each([
  ['The image is larger than 20 MB.', 21 * 2 ** 20, undefined],
  ['This is a PDF', 1, failureReply(415, 'This is a PDF')],
  ['Failed to save the logo.', 1, new TypeError()],
])('a logo is refused with "%s"', async (message, size, reply) => {
  open({ 'PUT /club/logo': reply });
  await fill({ 'Logo file': picture(size) });
  expect(await screen.findByText(message)).toBeVisible();
});

test('settings that cannot be read say why', async () => {
  open({ 'GET /club': failureReply(429, 'Too busy') });
  expect(await screen.findByText('Error fetching the club’s settings: Too busy')).toBeVisible();
});
