import { needSiteOffline } from '@foyer-club/shared/internal';
import { storeSite } from './store-site';

afterEach(() => jest.useRealTimers());

test('a crowded server is left alone, until a ticket makes the files urgent', async () => {
  jest.useFakeTimers();
  const cache = { keys: async () => [], add: jest.fn(), put: jest.fn() };
  globalThis.caches = { open: async () => cache };
  globalThis.fetch = jest.fn(async (url) =>
    url.endsWith('?when=quiet')
      ? new Response('', { status: 503, headers: { 'retry-after': '20' } })
      : Response.json({ page: '', bundles: [{ access: 'anyone', files: ['/a.js'] }] }),
  );

  const stored = storeSite('user', []);
  await jest.advanceTimersByTimeAsync(19_000);
  expect(fetch).toHaveBeenCalledTimes(1);
  await jest.advanceTimersByTimeAsync(22_000);
  expect(fetch.mock.calls.length).toBeGreaterThan(1);
  expect(cache.add).not.toHaveBeenCalled();

  needSiteOffline();
  await stored;
  expect(cache.add).toHaveBeenCalledWith(`${location.origin}/a.js`);
});
