// The baseline: Fastify with one route and no hooks, which answers from memory.
import { once } from 'node:events';
import Fastify from 'fastify';

const [{ path, type, bodies }] = await once(process, 'message');
const [plain, compressed] = bodies;

const app = Fastify();
app.get(path, ({ headers }, reply) => {
  reply.type(type);
  if (headers['accept-encoding']) reply.header('content-encoding', 'br').send(compressed);
  else reply.send(plain);
});
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
