import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readBytes } from './read-bytes';
import type { Request } from './wrk';

/** A process of bare Fastify that answers `request` with the very bytes that the site at `origin` does. */
export async function startBaseline(
  origin: string,
  request: Request,
  type: string,
): Promise<{ url: string; bodies: Buffer[]; close(): Promise<void> }> {
  const bodies = [
    await readBytes(origin, { path: request.path }),
    await readBytes(origin, request),
  ];
  const child = fork(new URL('bare-server.js', import.meta.url), {
    env: {},
    execArgv: [],
    serialization: 'advanced',
  });
  child.send({ path: new URL(request.path, origin).pathname, type, bodies });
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
