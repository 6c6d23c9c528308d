import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadEnvFile } from '../src/core/config/load-env-file';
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
  ['MAIL_DAILY_LIMIT', '0'],
  ['SMTP_OAUTH_URL', 'http://login.example.edu/token'],
  ['OIDC_ISSUER', 'http://id.example.edu'],
  ['OIDC_ISSUER', 'https://id.example.edu/.well-known/openid-configuration'],
  ['OIDC_ISSUER', 'https://login.microsoftonline.com/common/v2.0'],
  ['OIDC_ISSUER', 'https://login.microsoftonline.com/organizations/v2.0'],
  ['OIDC_ISSUER', 'https://login.microsoftonline.com/9188040d-6c67-4c5b-b112-36a304b66dad/v2.0'],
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

test.each([
  ['SMTP_URL', 'smtp://club:pa#ss@mail.example.edu'],
  ['SMTP_URL', 'smtp://club:123#ss@mail.example.edu'],
  ['SMTP_URL', 'smtp://club@example.edu:pa#ss@mail.example.edu'],
  ['SMTP_URL', 'smtp://club:pa/ss@mail.example.edu'],
  ['DATABASE_URL', 'postgres://club:pa#ss@db.example.edu/club'],
])('%s=%s is told how to write its password', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(/write # as %23/);
  expect(() => readSettings({ [name]: value.replace(/#|\/(?=ss)/, '%23') })).not.toThrow();
});

test('half of the OAuth settings are refused, by the names of the rest', () => {
  expect(() => readSettings({ SMTP_OAUTH_CLIENT_ID: 'sample' })).toThrow(
    'SMTP_OAUTH_URL and SMTP_OAUTH_CLIENT_SECRET must be set',
  );
});

test('half of the university’s settings are refused, by the names of the rest', () => {
  const OIDC_ISSUER = 'https://login.microsoftonline.com/00000000-1111-2222-3333-444444444444/v2.0';
  expect(() => readSettings({ OIDC_ISSUER })).toThrow(
    'OIDC_CLIENT_ID and OIDC_CLIENT_SECRET must be set',
  );
});

test('a value in .env that a # would cut short is refused by name', () => {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-env-'));
  const lines = ['# SECRET=a#b', "SECRET='quoted#value'", 'PORT=3000 # a comment', 'OTHERS=a#b'];
  writeFileSync(join(folder, '.env'), [...lines, 'ADMIN_PASSWORD=sample-pass#word'].join('\n'));
  expect(() => loadEnvFile(join(folder, '.env'))).toThrow(
    /ADMIN_PASSWORD in .env holds a #.*quotes/,
  );
  rmSync(folder, { recursive: true });
});
