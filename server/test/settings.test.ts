import { readSettings } from '../src/core/config/read-settings';

test('with no settings, or empty ones, the site runs on localhost with SQLite', () => {
  const settings = readSettings({ DATABASE_URL: '', PORT: ' ' });
  expect(settings).toMatchObject({
    PORT: 3000,
    HOST: '127.0.0.1',
    PUBLIC_URL: 'http://localhost:3000',
    CLUB_TIMEZONE: 'Asia/Kuwait',
    TRUST_PROXY: 0,
  });
  expect(settings.DATABASE_URL).toBeUndefined();
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'club.example.edu'],
  ['PUBLIC_URL', 'https://example.edu/club'],
  ['DATABASE_URL', 'mysql://example.edu/club'],
  ['SMTP_URL', 'mail.example.edu'],
  ['MAIL_FROM', 'The Club'],
  ['ADMIN_EMAIL', 'chair'],
  ['ADMIN_PASSWORD', 'short'],
  ['CLUB_TIMEZONE', 'Kuwait City'],
  ['CLUB_CURRENCY', 'dinar'],
  ['CLUB_REGION', 'Kuwait'],
  ['SECRET', 'short'],
  ['TRUST_PROXY', 'maybe'],
])('%s=%s is refused in one line that names the setting', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^Bad setting: ${name} must .+\\.$`),
  );
});
