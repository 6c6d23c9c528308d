import type { IncomingMessage } from 'node:http';
import { MINUTE } from '../durations';
import type { App } from './app-type';

const LONGEST_SILENCE = MINUTE;
/** Enough for the largest file at half a megabit a second. */
const LONGEST_REQUEST = 15 * MINUTE;
/** Longer than Caddy's two minutes, so that a proxy never sends on a connection as it closes. */
const LONGEST_IDLE = 3 * MINUTE;

const isStillSending = ({ complete, headers }: IncomingMessage): boolean =>
  !complete && (Number(headers['content-length']) > 0 || 'transfer-encoding' in headers);

/** Drops a client that stalls, and sees that one which is refused half-way hears why. */
export function tendConnections(app: App): void {
  app.server.timeout = LONGEST_SILENCE;
  app.server.requestTimeout = LONGEST_REQUEST;
  app.server.keepAliveTimeout = LONGEST_IDLE;
  app.server.on('request', (request, response) => {
    // A client that is silent because it awaits its answer has not stalled.
    response.on('timeout', () => {
      if (isStillSending(request) || response.headersSent) request.socket.destroy();
    });
  });

  // Closing a socket with unread data resets it, and a browser reads the answer only once it has
  // sent everything. So the connection stays, and the rest is read and thrown away.
  app.addHook('onSend', ({ raw }, reply, _payload, done) => {
    if (reply.statusCode >= 400 && isStillSending(raw)) {
      void reply.header('connection', 'keep-alive');
      raw.unpipe().resume();
    }
    done();
  });
}
