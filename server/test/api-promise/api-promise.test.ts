import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIXTURES } from '../sample-backups';
import { useTestSite } from '../test-site';
import { findBreaks } from './find-breaks';

/** By fixture, as the test words them. Each needs its upgrade step in CHANGELOG.md. */
const DELIBERATE_BREAKS: Record<string, string[]> = {
  '0.2.0-api': [],
};

const t = useTestSite();

const pinned = (name: string) =>
  JSON.parse(readFileSync(join(FIXTURES, name, 'openapi.json'), 'utf8'));

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('-api')))(
  'the API offers all that %s describes',
  async (name) => {
    const { body: present } = await t.visitor.get('/openapi.json');
    expect(findBreaks(pinned(name), present)).toEqual(DELIBERATE_BREAKS[name] ?? []);
  },
);

describe('the comparison', () => {
  function breaksAfter(change) {
    const changed = pinned('0.2.0-api');
    const logIn = changed.paths['/api/auth/logIn'].post;
    change({
      paths: changed.paths,
      logIn,
      body: logIn.requestBody.content['application/json'].schema,
      user: changed.components.schemas.SessionUser,
    });
    return findBreaks(pinned('0.2.0-api'), changed);
  }

  test.each([
    ['is gone', ({ paths }) => delete paths['/api/auth/logIn']],
    [
      'refuses visitors',
      ({ logIn }) => Object.assign(logIn, { security: [], description: 'Roles: admin.' }),
    ],
    [
      'parameters.site is required',
      ({ logIn }) => (logIn.parameters = [{ in: 'query', name: 'site', required: true }]),
    ],
    ['body.rememberMe is gone', ({ body }) => delete body.properties.rememberMe],
    ['body.rememberMe is required', ({ body }) => body.required.push('rememberMe')],
    [
      'body.rememberMe has another default',
      ({ body }) => (body.properties.rememberMe.default = true),
    ],
    ['body.email cannot be string', ({ body }) => (body.properties.email.type = 'number')],
    ['body.email has a stricter maxLength', ({ body }) => (body.properties.email.maxLength = 99)],
    ['body.password has a stricter minLength', ({ body }) => body.properties.password.minLength++],
    ['200 is gone', ({ logIn }) => delete logIn.responses[200]],
    ['200.userData._id is gone', ({ user }) => delete user.properties._id],
    ['200.userData.id may be absent', ({ user }) => user.required.shift()],
    [
      '200.userData.name may be null',
      ({ user }) => (user.properties.name.type = ['string', 'null']),
    ],
    ['200.userData.role cannot be "member"', ({ user }) => user.properties.role.enum.pop()],
  ])('notices that %s', (what, change) => {
    expect(breaksAfter(change)).toContain(`POST /api/auth/logIn ${what}`);
  });

  test('allows additions and looser limits', () => {
    const breaks = breaksAfter(({ paths, logIn, body, user }) => {
      paths['/api/auth/logInAgain'] = { post: logIn };
      body.properties.language = user.properties.language = { type: 'string' };
      body.properties.password.maxLength++;
      user.required.push('language');
      user.properties.role.enum.push('host');
    });
    expect(breaks).toEqual([]);
  });
});
