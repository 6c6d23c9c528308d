import { fork } from 'node:child_process';
import { once } from 'node:events';
import { BROWSER_LIST, PLAIN_LIST, readBytes } from './list-request';

/** A process of bare Fastify that gives the list in the very bytes that the site at `origin` does. */
export async function startBaseline(
  origin: string,
): Promise<{ url: string; bodies: Buffer[]; close(): Promise<void> }> {
  const bodies = [await readBytes(origin, PLAIN_LIST), await readBytes(origin, BROWSER_LIST)];
  const child = fork(
    new URL('bare-server.js', import.meta.url),
    [new URL(PLAIN_LIST.path, origin).pathname, ...bodies.map((body) => body.toString('base64'))],
    { env: {}, execArgv: [] },
  );
  const exited = once(child, 'exit');
  const [url] = await Promise.race([
    once(child, 'message'),
    exited.then(() => Promise.reject(new Error('The baseline did not start.'))),
  ]);
  return {
    url,
    bodies,
    async close() {
      child.kill();
      await exited;
    },
  };
}
