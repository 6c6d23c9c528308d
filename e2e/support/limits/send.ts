import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { formOf } from '../api';

export const MEGABYTE = 2 ** 20;

export interface Call {
  /** Such as `POST /events`. */
  line: string;
  type?: string;
  body?: Buffer;
}

export const jsonCall = (line: string, body: object | string): Call => ({
  line,
  type: 'application/json',
  body: Buffer.from(typeof body === 'string' ? body : JSON.stringify(body)),
});

export async function formCall(line: string, fields: Record<string, string | Buffer>) {
  const parts = Object.entries(fields).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : new File([value], 'sample'),
  ]);
  const encoded = new Response(formOf(Object.fromEntries(parts)));
  const type = encoded.headers.get('content-type')!;
  return { line, type, body: Buffer.from(await encoded.arrayBuffer()) };
}

export interface Manner {
  /** Sends no Content-Length. */
  chunked?: boolean;
  /** Never sends the last byte, so that only an early answer can arrive. */
  unfinished?: boolean;
}

/** Starts a request on a connection of its own. */
export function begin(url: string, token: string, call: Call, manner: Manner = {}) {
  const { line, type, body = Buffer.alloc(0) } = call;
  const [method, path] = line.split(' ');
  const headers = {
    authorization: `Bearer ${token}`,
    ...(type && { 'content-type': type }),
    ...(!manner.chunked && { 'content-length': body.length }),
  };
  const agent = new Agent({ keepAlive: true });
  const sending = request(`${url}/api${path}`, { method, headers, agent });
  sending.write(manner.unfinished ? body.subarray(0, -1) : body);
  if (!manner.unfinished) sending.end();
  return { sending, hangUp: () => agent.destroy() };
}

/** As a browser does, it fails unless all that it sends is taken, even after an early answer. */
export async function send(url: string, token: string, call: Call, manner: Manner = {}) {
  const { sending, hangUp } = begin(url, token, call, manner);
  try {
    const [[response]] = await Promise.all([
      once(sending, 'response'),
      manner.unfinished || once(sending, 'finish'),
    ]);
    return { status: response.statusCode, body: await json(response) };
  } finally {
    sending.on('error', () => undefined);
    hangUp();
  }
}
