// Node accepts one connection in each turn of its event loop, and a turn lasts until every request
// that has arrived is dealt with. So a crowd's reads wait in line here, and turns stay short: new
// connections get in, writes such as a scan or a registration go first, and the line shows the load.
import { Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { Site } from '../site';
import type { App } from './app-type';
import { Busy } from './busy';
import { CROWD, crowdOf } from './crowd';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Whether a read is one that nobody is waiting for. A crowded server puts it off. */
    canWait?: (request: FastifyRequest) => boolean;
  }
}

const READS_A_TURN = 4;

const RETRY_SECONDS = { refused: 3, putOff: 20 };

/** A page's own reads are injected, and have had their turn with it. */
const takesTurn = ({ method, socket }: FastifyRequest): boolean =>
  method === 'GET' && socket instanceof Socket;

/** Files are never refused, since a browser would not ask again. Nor is a host's monitoring. */
function longestLineFor({ routeOptions: { url = '' } }: FastifyRequest): number {
  if (url === '/*') return CROWD.refusePages;
  return /^\/api\/(?!health$|metrics$)/.test(url) ? CROWD.refuseCalls : Infinity;
}

/** Starts a few reads in each turn of the event loop, and refuses those that would wait too long. */
export function takeTurns(app: App, site: Site): void {
  const crowd = crowdOf(site);
  const { line } = crowd;
  let begun = 0;

  function begin(read: () => void): void {
    if (begun++ === 0) setImmediate(nextTurn);
    read();
  }

  function nextTurn(): void {
    begun = 0;
    line.splice(0, READS_A_TURN).forEach(begin);
  }

  app.addHook('onRequest', (request, _reply, done) => {
    if (!takesTurn(request)) return done();
    crowd.countRead();
    if (request.routeOptions.config.canWait?.(request) && crowd.isLarge())
      return done(new Busy(RETRY_SECONDS.putOff));
    if (begun < READS_A_TURN) return begin(done);
    if (line.length >= CROWD.refusePages && line.length >= longestLineFor(request))
      return done(new Busy(RETRY_SECONDS.refused));
    line.push(done);
  });
}
