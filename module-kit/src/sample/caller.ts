/** A call that the site refused. Its message also names the call, the code and each field. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: number;
  readonly code: string;
  /** What is wrong with each field that is at fault. */
  readonly errors: Record<string, string>;
  /** The site's own words. */
  readonly reason: string;

  constructor(line: string, status: number, reply: string) {
    const failure = (reply.startsWith('{') ? JSON.parse(reply) : {}) as Partial<Refusal>;
    const { code = '', message = reply, errors = {} } = failure;
    const fields = Object.entries(errors).map(([name, error]) => `\n  ${name}: ${error}`);
    super(`${line}: ${status} ${code}: ${message}${fields.join('')}`);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.reason = message;
  }
}

export interface SignIn {
  email: string;
  password: string;
}

export interface Caller {
  /** Any call of the HTTP API, such as `GET /events/mine`. It gives the reply's JSON. */
  call: <Reply = unknown>(line: string, body?: object) => Promise<Reply>;
  /** The bytes at an address of the site, such as a file field's `url`. */
  download: (url: string) => Promise<Buffer>;
}

/** An access token lasts 15 minutes. */
const LOG_IN_AGAIN_MS = 10 * 60_000;

function encode(body?: object): Blob | FormData | undefined {
  if (!body || body instanceof Blob || body instanceof FormData) return body;
  return new Blob([JSON.stringify(body)], { type: 'application/json' });
}

/** Calls the site as somebody who logs in the ordinary way, or else as a visitor. */
export function callerOf(siteUrl: string, signIn?: SignIn): Caller {
  let session: { at: number; reply: Promise<{ accessToken: string }> } | undefined;

  async function headers(): Promise<Record<string, string>> {
    if (!signIn) return {};
    if (!session || Date.now() - session.at > LOG_IN_AGAIN_MS) {
      const { email, password } = signIn;
      const reply = callerOf(siteUrl).call<{ accessToken: string }>('POST /auth/logIn', {
        email,
        password,
      });
      session = { at: Date.now(), reply };
    }
    return { authorization: `Bearer ${(await session.reply).accessToken}` };
  }

  async function send(method: string, path: string, body?: object): Promise<Response> {
    const init = { method, headers: await headers(), body: encode(body) };
    const response = await fetch(siteUrl + path, init);
    if (response.ok) return response;
    throw new Refusal(`${method} ${path}`, response.status, await response.text());
  }

  return {
    async call<Reply>(line: string, body?: object) {
      const [, method, path] = /^([A-Z]+) (\/.*)$/.exec(line) ?? [];
      if (!method)
        throw new Error(`A call is a method and a path, as in "GET /club", not "${line}".`);
      const text = await (await send(method, `/api${path}`, body)).text();
      // Not response.json(), whose objects Jest's strict matchers take for another class.
      return (text ? JSON.parse(text) : undefined) as Reply;
    },
    async download(url) {
      const { pathname, search } = new URL(url, siteUrl);
      return Buffer.from(await (await send('GET', pathname + search)).arrayBuffer());
    },
  };
}
