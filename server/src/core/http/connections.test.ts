import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import Fastify from 'fastify';
import { tendConnections } from './connections';

const app = Fastify();

beforeAll(async () => {
  tendConnections(app);
  // Answers only once the connection has been silent for too long.
  app.post('/', ({ socket }) => once(socket, 'timeout').then(() => 'Done'));
  await app.listen({ host: '127.0.0.1', port: 0 });
});
afterAll(() => app.close());

function post(length, body) {
  const socket = connect(app.server.address().port, '127.0.0.1');
  const headers = `host: a\r\nconnection: close\r\ncontent-type: text/plain\r\ncontent-length: ${length}`;
  socket.write(`POST / HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
  return text(socket);
}

test('an idle connection is kept for longer than Caddy’s 120 seconds', async () => {
  const socket = connect(app.server.address().port, '127.0.0.1');
  socket.write('GET / HTTP/1.1\r\nhost: a\r\n\r\n');
  const [reply] = await once(socket, 'data');
  socket.destroy();
  expect(Number(/keep-alive: timeout=(\d+)/i.exec(reply)[1])).toBeGreaterThan(120);
});

test('a client that stalls is dropped, but not one that awaits a slow answer', async () => {
  expect(app.server.timeout).toBeGreaterThan(0);
  expect(app.server.requestTimeout).toBeGreaterThan(0);
  app.server.timeout = 500;
  expect(await Promise.all([post(4, 'ab'), post(4, 'abcd')])).toEqual([
    '',
    expect.stringMatching(/200 OK.*Done$/s),
  ]);
});
