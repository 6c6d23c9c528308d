import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Request } from './wrk';

/** The reply's body as it travels, which `fetch` would decompress. */
export async function readBytes(origin: string, { path, headers }: Request): Promise<Buffer> {
  const [reply] = (await once(get(origin + path, { headers }), 'response')) as [IncomingMessage];
  if (reply.statusCode !== 200) throw new Error(`${path} gave ${reply.statusCode}.`);
  return buffer(reply);
}
