import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An S3 server that has no bucket, and notes the method of each request of a test. */
export function useMissingBucket() {
  const methods: string[] = [];
  const settings = {
    S3_ENDPOINT: '',
    S3_BUCKET: 'missing',
    S3_ACCESS_KEY_ID: 'sample',
    S3_SECRET_ACCESS_KEY: 'sample',
  };
  const server = createServer(({ method = '' }, response) => {
    methods.push(method);
    response.writeHead(404).end('<Error><Code>NoSuchBucket</Code></Error>');
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    settings.S3_ENDPOINT = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  beforeEach(() => void methods.splice(0));
  afterAll(() => server.close().closeAllConnections());
  return { settings, methods };
}
