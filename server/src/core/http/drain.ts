import type { Socket } from 'node:net';
import type { App } from './app-type';

const SWEEP_MILLISECONDS = 50;

/** Call before listening. Gives a way to close `app` that waits for requests, and for nothing else. */
export function prepareDrain(app: App): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  // Node closes only what is idle at first, and not what a browser has opened ahead of need.
  function closeUnused(): void {
    app.server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  return async () => {
    const sweeping = setInterval(closeUnused, SWEEP_MILLISECONDS);
    await app.close().finally(() => clearInterval(sweeping));
  };
}
