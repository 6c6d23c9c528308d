import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// A port stays unbound for a while after it is chosen. So these lie below the ones that the system
// hands out, and each Playwright worker has its own.
const BLOCK = 1000;
const FIRST = 11_000 + BLOCK * ((Number(process.env.TEST_PARALLEL_INDEX ?? -1) + 1) % 21);

let offset = randomInt(BLOCK);

/** @returns {Promise<number>} A loopback port that nothing listens on. */
export async function freePort() {
  for (let tries = 1; ; tries++) {
    const port = FIRST + (offset++ % BLOCK);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
    } catch (error) {
      if (error.code === 'EADDRINUSE' && tries < BLOCK) continue;
      throw error;
    }
    await once(server.close(), 'close');
    return port;
  }
}
