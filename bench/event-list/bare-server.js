// The baseline: Fastify with one route and no hooks, which answers from memory.
import Fastify from 'fastify';

const [path, plainText, compressedText] = process.argv.slice(2);
const plain = Buffer.from(plainText, 'base64');
const compressed = Buffer.from(compressedText, 'base64');

const app = Fastify();
app.get(path, ({ headers }, reply) => {
  reply.type('application/json; charset=utf-8');
  if (headers['accept-encoding']) reply.header('content-encoding', 'br').send(compressed);
  else reply.send(plain);
});
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
