import type { Request } from '../support/wrk';

/** What the landing page asks for, from a client that takes no compression. */
export const PLAIN_LIST: Request = { path: '/api/events/all/1/6?status=all' };

/** The same from a browser. */
export const BROWSER_LIST: Request = {
  ...PLAIN_LIST,
  headers: {
    'user-agent':
      'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
    accept: '*/*',
    'accept-encoding': 'gzip, deflate, br, zstd',
    'accept-language': 'en-GB,en;q=0.9',
  },
};
