import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { encode, type Request } from '../support/wrk';

const PAUSE_MILLISECONDS = 5;

/** Bare sockets, since an HTTP client's own time would hide a part of the server's. */
function timeReply(socket: Socket, request: string, body: Buffer): Promise<number> {
  return new Promise((resolve, reject) => {
    let received = Buffer.alloc(0);
    const fail = (): void => reject(new Error(`The probe got another reply:\n${received}`));
    socket.setTimeout(10_000).on('timeout', fail).on('error', reject);
    socket.on('data', function collect(chunk: Buffer) {
      const arrived = performance.now();
      received = Buffer.concat([received, chunk]);
      if (!received.includes(body)) return;
      socket.off('data', collect).off('timeout', fail).off('error', reject);
      resolve(arrived - sent);
    });
    const sent = performance.now();
    socket.write(request);
  });
}

/**
 * Asks every few milliseconds, whether or not the last answer has come, so that a stall counts for
 * as many requests as it lasts. Gives the milliseconds until each had the expected `body`.
 */
export async function probe(
  origin: string,
  request: Request,
  { body, seconds }: { body: Buffer; seconds: number },
): Promise<number[]> {
  const { host, port } = new URL(origin);
  const text = encode(host, request);
  const free: Socket[] = [];

  async function ask(): Promise<number> {
    const socket = free.pop() ?? connect({ host: '127.0.0.1', port: Number(port), noDelay: true });
    return timeReply(socket, text, body).finally(() => free.push(socket));
  }

  const answers: Promise<number>[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    answers.push(ask());
    await sleep(PAUSE_MILLISECONDS);
  }
  return Promise.all(answers).finally(() => free.forEach((socket) => socket.destroy()));
}
