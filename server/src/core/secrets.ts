import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Site } from './site';

/** 256 random bits that are safe in a URL or a cookie. */
export const newToken = (): string => randomBytes(32).toString('base64url');

/** What is stored in place of a token. A token is too long to guess, so this needs no key. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('base64url');

/** A hash that only a holder of the site's secret can make. Start `parts` with its purpose. */
export const keyedHash = ({ secret }: Site, ...parts: string[]): string =>
  createHmac('sha256', secret).update(JSON.stringify(parts)).digest('base64url');

/** Compares in a time that says nothing about where the two differ. */
export const isSameToken = (given: string, right: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(right)));
