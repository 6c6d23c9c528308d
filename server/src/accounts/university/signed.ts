import { createSigner, createVerifier, TokenError } from 'fast-jwt';
import { keyedHash } from '../../core/secrets';
import type { Site } from '../../core/site';

const keyFor = (site: Site, purpose: string): Buffer =>
  Buffer.from(keyedHash(site, purpose), 'base64url');

/** Lets a browser carry `value` to any of the site's processes. It can read it, but not change it. */
export const sign = (site: Site, purpose: string, value: object): string =>
  createSigner({ key: keyFor(site, purpose), algorithm: 'HS256', noTimestamp: true })(value);

export function readSigned<Value>(site: Site, purpose: string, token = ''): Value | undefined {
  try {
    return createVerifier({ key: keyFor(site, purpose), algorithms: ['HS256'] })(token) as Value;
  } catch (error) {
    if (error instanceof TokenError) return undefined;
    throw error;
  }
}
