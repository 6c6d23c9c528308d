import { createSigner, createVerifier, TokenError } from 'fast-jwt';
import { MINUTE, SECOND } from '../../core/durations';
import type { Site } from '../../core/site';
import { keyedHash } from '../../core/secrets';

const LIFETIME = 15 * MINUTE;

interface Claims {
  sid: string;
  iat: number;
  exp: number;
}

interface Codec {
  sign(claims: Claims): string;
  verify(token: string): Claims;
}

const codecs = new WeakMap<Site, Codec>();

// Synchronous, since WebCrypto's trip to a worker thread costs more than the signature itself.
function createCodec(site: Site): Codec {
  const key = Buffer.from(keyedHash(site, 'access token'), 'base64url');
  const codec = {
    sign: createSigner({ key, algorithm: 'HS256' }),
    // Expiry goes by the site's clock.
    verify: createVerifier({ key, algorithms: ['HS256'], ignoreExpiration: true }),
  };
  codecs.set(site, codec);
  return codec;
}

const codecOf = (site: Site): Codec => codecs.get(site) ?? createCodec(site);

/** The token names a session and nothing else: who that is, and their role, is looked up. */
export function signAccessToken(site: Site, sessionId: string): string {
  const iat = Math.floor(site.now() / SECOND);
  return codecOf(site).sign({ sid: sessionId, iat, exp: iat + LIFETIME / SECOND });
}

/** The session that a token names. Undefined when it is not this site's, or has expired. */
export function readAccessToken(site: Site, token: string): string | undefined {
  try {
    const { sid, exp } = codecOf(site).verify(token);
    return exp * SECOND > site.now() ? sid : undefined;
  } catch (error) {
    if (error instanceof TokenError) return undefined;
    throw error;
  }
}
