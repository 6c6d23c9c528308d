import type { InjectOptions } from 'fastify';
import type { App } from '../src/core/http/app-type';

interface Identity {
  /** The network address that requests come from. */
  address?: string;
  accessToken?: () => Promise<string> | string;
  /** A browser's cookie jar. Without one, cookies are neither kept nor sent. */
  cookies?: Record<string, string>;
}

export type Caller = ReturnType<typeof createCaller>;

/** Calls the API. Paths leave out `/api`; a body is sent as JSON, or as multipart if FormData. */
export function createCaller(app: App, { address, accessToken, cookies }: Identity = {}) {
  async function send(method: string, path: string, body?: object, headers = {}) {
    const token = await accessToken?.();
    const response = await app.inject({
      method: method as InjectOptions['method'],
      url: `/api${path}`,
      payload: body,
      remoteAddress: address,
      cookies: { ...cookies },
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    for (const { name, value } of response.cookies) {
      if (cookies && value) cookies[name] = value;
      else delete cookies?.[name];
    }
    const isJson = String(response.headers['content-type']).includes('json') && response.body;
    return {
      status: response.statusCode,
      headers: response.headers,
      cookies: response.cookies,
      body: isJson ? response.json() : response.body,
    };
  }

  return {
    accessToken,
    send,
    get: (path: string) => send('GET', path),
    post: (path: string, body?: object) => send('POST', path, body),
    put: (path: string, body?: object) => send('PUT', path, body),
    delete: (path: string) => send('DELETE', path),
  };
}

/** A multipart body. Give a file as `new File([bytes], name)`; undefined fields are left out. */
export function multipart(fields: Record<string, string | number | Blob | undefined>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) form.append(name, value instanceof Blob ? value : String(value));
  }
  return form;
}
