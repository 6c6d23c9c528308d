import { headersForProxy } from './ask-site';

const SITE = 'https://club.example.edu';
const PROXY = 'http://localhost:3100';

test('a developer stays signed in to an https site on plain localhost, under its own policy', () => {
  const headers = {
    'set-cookie': ['a=secure; Path=/; Secure; HttpOnly', 'b=1; Domain=example.edu; Secure'],
    'strict-transport-security': 'max-age=31536000',
    'content-security-policy': "default-src 'self'",
  };
  expect(headersForProxy(headers, SITE, PROXY)).toEqual({
    'set-cookie': ['a=secure; Path=/; HttpOnly', 'b=1'],
    'content-security-policy': "default-src 'self'",
  });
});

test.each([
  [`${SITE}/logIn?next=/quiz`, `${PROXY}/logIn?next=/quiz`],
  [SITE, PROXY],
  ['/logIn', '/logIn'],
  [`${SITE}.example.com/`, `${SITE}.example.com/`],
])('a redirect to %s leads to %s', (location, expected) => {
  expect(headersForProxy({ location }, SITE, PROXY).location).toBe(expected);
});
