// All that is said to the provider. The library loads on first use, so a site without one never pays.
import type { ClientAuth, Configuration } from 'openid-client';
import { readOidcSettings } from '../../core/config/oidc-settings';
import { MINUTE } from '../../core/durations';
import { onceEach } from '../../core/once-each';
import type { Site } from '../../core/site';
import type { Checks } from './attempt';
import { entraIdOf, type Claims } from './read-claims';

const TIMEOUT_SECONDS = 8;

const loadClient = () => import('openid-client');

const callbackUrl = ({ settings }: Site): string => `${settings.PUBLIC_URL}/api/auth/oidc/callback`;

async function discover({ settings }: Site): Promise<Configuration> {
  const oidc = readOidcSettings(settings);
  if (!oidc) throw new Error('OIDC_ISSUER is not set.');
  const client = await loadClient();
  // Providers disagree on how Basic escapes a secret, so it is only for those that take nothing else.
  const authenticate: ClientAuth = (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    const method = takesPost ? client.ClientSecretPost : client.ClientSecretBasic;
    return method(oidc.clientSecret)(server, ...request);
  };
  const issuer = new URL(oidc.issuer);
  return client.discovery(issuer, oidc.clientId, undefined, authenticate, {
    timeout: TIMEOUT_SECONDS,
    execute: [
      client.enableNonRepudiationChecks,
      // The settings allow this only on loopback.
      ...(issuer.protocol === 'http:' ? [client.allowInsecureRequests] : []),
    ],
  });
}

const lastDiscovery = onceEach((): { at?: number; found?: Promise<Configuration> } => ({}));

/** Asked again each minute, so that in an outage people are told instead of sent to a dead page. */
function findProvider(site: Site): Promise<Configuration> {
  const last = lastDiscovery(site);
  const minute = Math.floor(site.now() / MINUTE);
  if (last.found && last.at === minute) return last.found;
  last.at = minute;
  last.found = discover(site);
  last.found.catch(() => delete last.found);
  return last.found;
}

export async function signInUrl(site: Site, { state, nonce, verifier }: Checks): Promise<string> {
  const client = await loadClient();
  return client.buildAuthorizationUrl(await findProvider(site), {
    redirect_uri: callbackUrl(site),
    scope: 'openid email profile',
    state,
    nonce,
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  }).href;
}

/** Trades the answer in a callback's `query` for what the provider says of the person. */
export async function fetchClaims(site: Site, query: string, checks: Checks): Promise<Claims> {
  const client = await loadClient();
  const provider = await findProvider(site);
  const answer = new URL(callbackUrl(site) + query);
  const tokens = await client.authorizationCodeGrant(provider, answer, {
    expectedState: checks.state,
    expectedNonce: checks.nonce,
    pkceCodeVerifier: checks.verifier,
  });
  const claims = tokens.claims();
  if (!claims) throw new Error('The provider sent no ID token.');
  if (claims.email || entraIdOf(claims) || !provider.serverMetadata().userinfo_endpoint)
    return claims;
  // The standard lets a provider keep these out of the token.
  const { email, email_verified, name } = await client.fetchUserInfo(
    provider,
    tokens.access_token,
    claims.sub,
  );
  return { name, ...claims, email, email_verified };
}

/** What to tell the person of a failure, and the provider's own word for it, for the log. */
export function readProviderError(failure: unknown): {
  outcome: 'cancelled' | 'invalid' | 'unavailable';
  error?: string;
} {
  const { error, code = '' } = Object(failure) as { error?: string; code?: string };
  if (error === 'access_denied') return { outcome: 'cancelled', error };
  const isBadAnswer =
    error === 'invalid_grant' || /^OAUTH_(INVALID_RESPONSE|JWT_|KEY_SELECTION)/.test(code);
  return { outcome: isBadAnswer ? 'invalid' : 'unavailable', error };
}
