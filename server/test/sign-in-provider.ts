import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Configuration, default as Provider } from 'oidc-provider';

const SCOPES = {
  openid: ['sub'],
  email: ['email', 'email_verified', 'xms_edov', 'hd'],
  profile: ['name', 'preferred_username', 'tid', 'oid'],
};

// The provider's own sample pages load fonts from outside.
const LOG_IN_PAGE = `<!doctype html><html lang="en"><title>Sample University</title>
<link rel="icon" href="data:,">
<form><label>Student <input name="student"></label><button>Continue</button></form>`;

/** The library does not take an object from Jest's realm for a plain one. A clone is from Node's. */
const plain = <Value extends object>(value: Value): Value =>
  Object.assign(structuredClone({}), value);

/** A real OpenID provider on loopback. `Library` is oidc-provider, which Jest cannot import. */
export async function startSignInProvider(Library: typeof Provider, { claimsInToken = true } = {}) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: 'sample-club',
    OIDC_CLIENT_SECRET: 'sample client secret',
  };
  const students = new Map<string, object>();
  const state = { isDown: false };

  /** Registers the site, once its address is known, and begins to answer. */
  function serve(siteUrl: string): void {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const data = {
      clients: [
        {
          client_id: env.OIDC_CLIENT_ID,
          client_secret: env.OIDC_CLIENT_SECRET,
          redirect_uris: [`${siteUrl}/api/auth/oidc/callback`],
        },
      ],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      claims: SCOPES,
      conformIdTokenClaims: !claimsInToken,
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    };
    const provider = new Library(
      issuer,
      plain<Configuration>({
        ...structuredClone(data),
        pkce: plain({ required: () => true }),
        findAccount: (_context, sub) => ({
          accountId: sub,
          claims: () => plain({ ...students.get(sub), sub }),
        }),
      }),
    );

    /** Naming nobody cancels. */
    async function logIn(request: IncomingMessage, response: ServerResponse): Promise<void> {
      const accountId = new URL(request.url!, issuer).searchParams.get('student');
      if (accountId === null)
        return void response.setHeader('content-type', 'text/html').end(LOG_IN_PAGE);
      if (!accountId)
        return provider.interactionFinished(request, response, { error: 'access_denied' });
      const grant = new provider.Grant({ accountId, clientId: env.OIDC_CLIENT_ID });
      grant.addOIDCScope(Object.keys(SCOPES).join(' '));
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    }

    const answer = provider.callback();
    server.on('request', (request, response) => {
      if (state.isDown) response.writeHead(503).end();
      else if (request.url!.startsWith('/interaction/')) void logIn(request, response);
      else void answer(request, response);
    });
  }

  return {
    env,
    state,
    serve,

    /** Gives the student's `sub`, which is what the log-in page asks for. */
    enrol(claims: object, sub: string = randomUUID()): string {
      students.set(sub, claims);
      return sub;
    },

    /** Goes through the provider's pages as `student`, and gives the address that leads back. */
    async visit(start: string, student: string): Promise<URL> {
      const jar = new Map<string, string>();
      let url = new URL(start);
      while (url.origin === issuer) {
        if (url.pathname.startsWith('/interaction/')) url.searchParams.set('student', student);
        const cookie = [...jar.values()].join('; ');
        const response = await fetch(url, { redirect: 'manual', headers: { cookie } });
        const [text, location] = [await response.text(), response.headers.get('location')];
        if (!location) throw new Error(`The provider answered ${response.status}: ${text}`);
        for (const line of response.headers.getSetCookie())
          jar.set(line.split('=')[0]!, line.split(';')[0]!);
        url = new URL(location, url);
      }
      return url;
    },

    close(): void {
      server.close().closeAllConnections();
    },
  };
}
