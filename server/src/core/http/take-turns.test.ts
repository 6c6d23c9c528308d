import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { useTestSite } from '../../../test/test-site';
import { SECOND } from '../durations';
import { CROWD } from './crowd';

const t = useTestSite();
const usual = structuredClone(CROWD);
const answered = [];

beforeAll(async () => {
  t.app.server.prependListener('request', ({ method, url }, response) => {
    const end = response.end.bind(response);
    response.end = (...rest) => (answered.push(`${method} ${url}`), end(...rest));
  });
  await t.app.listen({ host: '127.0.0.1', port: 0 });
});
beforeEach(() => {
  Object.assign(CROWD, structuredClone(usual));
  answered.length = 0;
  t.clock.advance(2 * SECOND);
});

const FILE = 'GET /service-worker.js';
const files = (count) => Array(count).fill(FILE);

/** Sends the requests in one packet, so that they all arrive in one turn, and gives their replies. */
async function atOnce(lines) {
  const socket = connect(t.app.server.address().port, '127.0.0.1');
  await once(socket, 'connect');
  const last = (at) => (at === lines.length - 1 ? 'connection: close\r\n' : '');
  socket.write(lines.map((line, at) => `${line} HTTP/1.1\r\nhost: a\r\n${last(at)}\r\n`).join(''));
  return (await text(socket)).split('HTTP/1.1 ').slice(1);
}
const statusesOf = (replies) => replies.map((reply) => parseInt(reply));

test('a write is begun before the reads that were in line', async () => {
  // One that waits for no database, whose speed would decide its place.
  const write = 'POST /api/nowhere';
  await atOnce([...files(200), write]);
  expect(answered).toHaveLength(201);
  expect(answered.indexOf(write)).toBeLessThan(20);
});

test('hundreds of calls and pages at once are all served', async () => {
  const replies = await atOnce([...Array(400).fill('GET /api/club'), 'GET /logIn']);
  expect(statusesOf(replies)).toEqual(Array(401).fill(200));
});

test('with a long line, a newcomer gets a page that reloads, and those inside go on', async () => {
  CROWD.refusePages = 20;
  const [page, call] = (await atOnce([...files(30), 'GET /logIn', 'GET /api/club'])).slice(30);
  expect(page).toMatch(/^503 .*retry-after: 3\r.*http-equiv="refresh" content="[3-6]".*Many peop/s);
  expect(call).toMatch(/^200 /);
  expect(statusesOf(await atOnce(['GET /logIn']))).toEqual([200]);
});

test('with a longer one, reads get a coded refusal, but no file, write or health check', async () => {
  Object.assign(CROWD, { refusePages: 10, refuseCalls: 20 });
  const spared = [FILE, 'POST /api/auth/logOut', 'GET /api/health'];
  const [call, ...others] = (await atOnce([...files(30), 'GET /api/club', ...spared])).slice(30);
  expect(call).toMatch(/^503 .*retry-after: 3\r.*"code":"server_busy"/s);
  expect(statusesOf(others)).toEqual([200, 200, 200]);
});

describe('the offline plan', () => {
  const PLANS = ['GET /offline.json?when=quiet', 'GET /offline.json'];

  test('is put off while many reads are in line, unless it is needed now', async () => {
    const replies = await atOnce([...files(CROWD.putOff.inLine + 10), ...PLANS]);
    expect(statusesOf(replies.slice(-2))).toEqual([503, 200]);
  });

  test('is put off while reads come fast, and served once they have stopped', async () => {
    await atOnce(files(CROWD.putOff.aSecond + 1));
    t.clock.advance(SECOND);
    expect(statusesOf(await atOnce(PLANS))).toEqual([503, 200]);
    t.clock.advance(SECOND);
    expect(statusesOf(await atOnce(PLANS))).toEqual([200, 200]);
  });
});
