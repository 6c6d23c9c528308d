import { webcrypto } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import { MINUTE } from '../durations';
import type { Site } from '../site';
import { keyedHash } from './secrets';

const LIFETIME = 15 * MINUTE;

const keys = new WeakMap<Site, Promise<webcrypto.CryptoKey>>();

// Given raw bytes, jose would import them again on every request.
function signingKey(site: Site): Promise<webcrypto.CryptoKey> {
  const key =
    keys.get(site) ??
    webcrypto.subtle.importKey(
      'raw',
      Buffer.from(keyedHash(site, 'access token'), 'base64url'),
      { name: 'HMAC', hash: 'SHA-256' },
      false,
      ['sign', 'verify'],
    );
  keys.set(site, key);
  return key;
}

/** The token names a session and nothing else: who that is, and their role, is looked up. */
export async function signAccessToken(site: Site, sessionId: string): Promise<string> {
  return new SignJWT({ sid: sessionId })
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt(new Date(site.now()))
    .setExpirationTime(new Date(site.now() + LIFETIME))
    .sign(await signingKey(site));
}

/** The session that a token names. Undefined when it is not this site's, or has expired. */
export async function readAccessToken(site: Site, token: string): Promise<string | undefined> {
  try {
    const { payload } = await jwtVerify<{ sid: string }>(token, await signingKey(site), {
      algorithms: ['HS256'],
      currentDate: new Date(site.now()),
    });
    return payload.sid;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
