import { createHmac } from 'node:crypto';
import { MINUTE } from '../../core/durations';
import type { Site } from '../../core/site';
import { readAccessToken } from './access-tokens';
import { keyedHash } from '../../core/secrets';

const siteAt = (now: number) => ({ secret: 'a sample secret', now: () => now }) as Site;
const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
const claims = encode({ sid: 'session', iat: 0, exp: 900 });

test('a token as the first release signed it holds for its 15 minutes', () => {
  const key = Buffer.from(keyedHash(siteAt(0), 'access token'), 'base64url');
  const signed = `${encode({ alg: 'HS256' })}.${claims}`;
  const token = `${signed}.${createHmac('sha256', key).update(signed).digest('base64url')}`;
  expect(readAccessToken(siteAt(15 * MINUTE - 1), token)).toBe('session');
  expect(readAccessToken(siteAt(15 * MINUTE), token)).toBeUndefined();
});

test.each([
  '',
  'a.b.c',
  `${encode({ alg: 'none' })}.${claims}.`,
  `${encode({ alg: 'HS256' })}.${claims}.`,
  `${encode({ alg: 'HS256' })}.${claims}.AAAA`,
  `${Buffer.from('null').toString('base64url')}.${claims}.AAAA`,
])('“%s” names no session', (token) => {
  expect(readAccessToken(siteAt(0), token)).toBeUndefined();
});
