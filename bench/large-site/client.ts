import { Agent, request } from 'node:http';

export interface Reply {
  text: () => string;
  /** In milliseconds from sending, to the body's first byte and to its last. */
  firstByte: number;
  time: number;
}

export type Send = (path: string, body?: object | Buffer, type?: string) => Promise<Reply>;

// Shared, so that a new caller's first request finds a connection open.
const agent = new Agent({ keepAlive: true });

/** Asks for no compression, and throws unless a call succeeds. */
export function createClient(port: string, accessToken: string): Send {
  return (path, body, type = 'application/json') =>
    new Promise((resolve, reject) => {
      const content = body && (Buffer.isBuffer(body) ? body : JSON.stringify(body));
      const headers = {
        authorization: `Bearer ${accessToken}`,
        ...(body && { 'content-type': type }),
      };
      const method = body ? 'POST' : 'GET';
      const start = performance.now();
      request(
        { host: '127.0.0.1', port, agent, method, path: encodeURI(path), headers },
        (reply) => {
          const chunks: Buffer[] = [];
          const text = (): string => Buffer.concat(chunks).toString();
          let firstByte = 0;
          reply.on('error', reject).on('data', (chunk: Buffer) => {
            firstByte ||= performance.now() - start;
            chunks.push(chunk);
          });
          reply.on('end', () => {
            if (reply.statusCode! < 300)
              resolve({ text, firstByte, time: performance.now() - start });
            else reject(new Error(`${method} ${path}: ${reply.statusCode} ${text()}`));
          });
        },
      )
        .on('error', reject)
        .end(content);
    });
}
