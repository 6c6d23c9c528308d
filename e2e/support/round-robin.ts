import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** A load balancer that is as far from sticky as can be: each request goes to the next port. */
export async function startRoundRobin(port: number, targets: number[]) {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const target = { host: '127.0.0.1', port: targets[turn++ % targets.length] };
    const forwarded = request({ ...target, method, path, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { close: () => server.close().closeAllConnections() };
}
