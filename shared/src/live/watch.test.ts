import { createStore } from '../host';
import { signedIn, signedOut } from '../session/session-slice';
import { canReplies } from '../testing/can-replies';
import { sampleUser } from '../testing/samples';
import { watch } from './watch';

const credentials = (accessToken: string) => ({ accessToken, userData: sampleUser('user') });
const pass = (ms = 50) => jest.advanceTimersByTimeAsync(ms);

let store: ReturnType<typeof createStore>;
let refuse: (() => Response) | undefined;
let streams: {
  paths: string[];
  bearer: string | null;
  isOpen: boolean;
  write(text: string): void;
  end(): void;
}[];
const stops: (() => void)[] = [];

const open = () => streams.filter(({ isOpen }) => isOpen);
const event = (path: string, reply: object) => `data: ${JSON.stringify({ path, ...reply })}\n\n`;

function listen(path: string) {
  const replies: unknown[] = [];
  const stop = watch(path, (reply) => replies.push(reply));
  stops.push(stop);
  return { replies, stop };
}

function setHidden(isHidden: boolean) {
  jest.spyOn(document, 'visibilityState', 'get').mockReturnValue(isHidden ? 'hidden' : 'visible');
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['queueMicrotask', 'nextTick', 'setImmediate'] });
  [streams, refuse] = [[], undefined];
  canReplies({ 'POST /auth/refresh': credentials('renewed') });
  const otherCall = globalThis.fetch;
  globalThis.fetch = async (url, init) => {
    if (!String(url).endsWith('/api/live')) return otherCall(url, init);
    const body = new ReadableStream({
      start(controller) {
        const stream = {
          ...JSON.parse(init.body),
          bearer: init.headers.get('authorization'),
          isOpen: !refuse,
          write: (text: string) => controller.enqueue(new TextEncoder().encode(text)),
          end() {
            stream.isOpen = false;
            controller.error(new Error('The connection ended'));
          },
        };
        init.signal.addEventListener('abort', stream.end);
        streams.push(stream);
      },
    });
    return refuse?.() ?? new Response(body);
  };
  document.cookie = 'foyer_signed_in=1; path=/';
  store = createStore();
  store.dispatch(signedIn(credentials('first')));
});

afterEach(() => {
  for (const stop of stops.splice(0)) stop();
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('a tab’s paths share one connection, which lasts while any is watched', async () => {
  const [a, b] = [listen('/a'), listen('/b')];
  await pass();
  expect(streams).toMatchObject([{ paths: ['/a', '/b'], bearer: 'Bearer first' }]);

  const both = `${event('/a', { body: 'مرحبا' })}:\n\n${event('/b', { body: 2 })}`;
  streams[0].write(both.slice(0, 30));
  streams[0].write(both.slice(30));
  await pass();
  const late = listen('/a');
  await pass();
  expect([a.replies, b.replies]).toEqual([[{ body: 'مرحبا' }], [{ body: 2 }]]);
  expect([late.replies, streams.length]).toEqual([a.replies, 1]);

  b.stop();
  await pass();
  expect(open()).toMatchObject([{ paths: ['/a'] }]);
  a.stop();
  late.stop();
  await pass(60_000);
  expect(open()).toEqual([]);
});

test('a hidden tab has no connection', async () => {
  listen('/a');
  await pass();
  setHidden(true);
  await pass(60_000);
  expect(open()).toEqual([]);
  setHidden(false);
  await pass();
  expect(open()).toHaveLength(1);
});

test('a token that runs out is renewed unseen, and a log-out goes on as a visitor', async () => {
  const { replies } = listen('/a');
  await pass();
  streams[0].write(event('/a', { failure: { status: 401, code: 'not_signed_in', message: '' } }));
  await pass();
  streams[0].end();
  await pass();
  expect(open()).toMatchObject([{ bearer: 'Bearer renewed' }]);
  expect(replies).toEqual([]);

  open()[0].write(event('/a', { body: 'for the last person' }));
  store.dispatch(signedOut());
  await pass();
  expect(open()).toMatchObject([{ bearer: null }]);
  expect(replies).toEqual([]);
});

test('tries come ever more slowly, at times of their own, and no sooner than the server asks', async () => {
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  refuse = () => new Response('Bad Gateway', { status: 502 });
  listen('/a');
  await pass();
  for (const [index, pause] of [750, 1500, 3000].entries()) {
    await pass(pause - 100);
    expect(streams).toHaveLength(index + 1);
    await pass(100);
    expect(streams).toHaveLength(index + 2);
  }
  refuse = () => Response.json({}, { status: 503, headers: { 'retry-after': '20' } });
  await pass(6000);
  refuse = undefined;
  await pass(29_000);
  expect(streams).toHaveLength(5);
  await pass(1000);
  expect(open()).toHaveLength(1);
});

test('a connection that falls silent is replaced, and what it said is not passed on as news', async () => {
  listen('/a');
  await pass();
  streams[0].write(event('/a', { body: 1 }));
  await pass(40_000);
  streams[0].write(':\n\n');
  await pass(40_000);
  expect(streams).toHaveLength(1);
  await pass(12_000);
  expect(streams.map(({ isOpen }) => isOpen)).toEqual([false, true]);
  const late = listen('/a');
  await pass();
  expect(late.replies).toEqual([]);
});
