import type { App } from '../http/app-type';

/** Tells each caller the id under which the log knows its request. */
export function sendRequestIds(app: App): void {
  app.addHook('onRequest', ({ id }, reply, done) => {
    void reply.header('x-request-id', id);
    done();
  });
}
