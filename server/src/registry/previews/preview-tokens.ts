import { timingSafeEqual } from 'node:crypto';
import type { BootData } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { FastifyRequest } from 'fastify';
import { keyedHash } from '../../core/secrets';
import { HOUR } from '../../core/durations';
import type { Site } from '../../core/site';
import type { VersionKey } from '../versions/module-versions';
import type { VersionReply } from '../platform-replies';

export const PREVIEW_COOKIE = 'foyer_preview';
const LIFETIME_HOURS = 24;

function sign(site: Site, claim: string): string {
  return `${Buffer.from(claim).toString('base64url')}.${keyedHash(site, 'preview', claim)}`;
}

export function makePreviewLink(site: Site, { name, version }: VersionKey): Required<VersionReply> {
  const token = sign(site, `${name} ${version} ${site.now() + LIFETIME_HOURS * HOUR}`);
  return {
    message: t('{name} {version} can be previewed for {hours} hours.', {
      name,
      version,
      hours: LIFETIME_HOURS,
    }),
    version,
    previewUrl: `${site.settings.PUBLIC_URL}/?preview=${token}`,
  };
}

/** The version that a token names. Undefined when it is not this site's, or has expired. */
export function readPreviewToken(site: Site, token: string): VersionKey | undefined {
  const claim = Buffer.from(token.split('.')[0] ?? '', 'base64url').toString();
  const [given, genuine] = [Buffer.from(token), Buffer.from(sign(site, claim))];
  if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) return undefined;
  const [name = '', version = '', expiresAt] = claim.split(' ');
  return Number(expiresAt) > site.now() ? { name, version } : undefined;
}

/** The version that a browser has agreed to preview. */
export function previewOf(site: Site, { cookies }: FastifyRequest): VersionKey | undefined {
  const token = cookies[PREVIEW_COOKIE];
  return token ? readPreviewToken(site, token) : undefined;
}

/** What the shell asks somebody who opened a preview link. Opening it changes nothing. */
export function offerPreview(site: Site, token: string | null): BootData['previewOffer'] {
  if (token === null) return undefined;
  const offered = readPreviewToken(site, token);
  return offered ? { ...offered, token } : 'invalid';
}
