import { createStore } from '../host/create-store';
import { wipePrivateData } from '../host/wipe-private-data';
import { signedIn } from '../session/session-slice';
import { canReplies, failureReply } from '../testing/can-replies';
import { sampleUser } from '../testing/samples';
import { queueWrite, readOutbox } from './outbox';
import { sendOutbox } from './send-outbox';

const userData = sampleUser('scanner');
const store = createStore();
store.dispatch(signedIn({ accessToken: 'token', userData }));

async function queue(ids, userId = userData.id) {
  for (const id of ids) await queueWrite(userId, { url: '/scan', body: { id } });
}
const waiting = async () => (await readOutbox()).map(({ body, refusal }) => [body.id, refusal]);
const sentIn = (calls) => calls.map(({ body }) => body.id);

beforeEach(wipePrivateData);

test('writes go in order, and one that is refused or crashes the server holds up no other', async () => {
  const replies = { refused: failureReply(400, 'Not a scan.'), crashes: failureReply(500) };
  const calls = canReplies({ 'POST /scan': ({ body }) => replies[body.id] ?? {} });
  await queue(['first', 'refused', 'crashes', 'last']);

  await sendOutbox(store);
  await sendOutbox(store);

  expect(sentIn(calls)).toEqual(['first', 'refused', 'crashes', 'last', 'crashes']);
  expect(await waiting()).toEqual([
    ['refused', 'Not a scan.'],
    ['crashes', undefined],
  ]);
});

test.each([
  ['no network', new TypeError('Failed to fetch')],
  ['a wifi log-in page', new Response('<h1>Sign in to the wifi</h1>')],
])('with %s, everything keeps waiting', async (_name, reply) => {
  const calls = canReplies({ 'POST /scan': reply });
  await queue(['a', 'b']);
  await sendOutbox(store);
  expect([sentIn(calls), await waiting()]).toEqual([
    ['a'],
    [
      ['a', undefined],
      ['b', undefined],
    ],
  ]);
});

test.each([
  ['a proxy’s error page', () => new Response('<h1>Blocked</h1>', { status: 403 })],
  ['a proxy’s empty 404', () => new Response('', { status: 404 })],
])('a write that gets %s keeps waiting, and holds up no other', async (_name, reply) => {
  canReplies({ 'POST /scan': ({ body }) => (body.id === 'a' ? reply() : {}) });
  await queue(['a', 'b']);
  await sendOutbox(store);
  expect(await waiting()).toEqual([['a', undefined]]);
});

test('somebody else’s writes wait for their own session', async () => {
  const calls = canReplies({ 'POST /scan': {} });
  await queue(['theirs'], 'another-id');
  await queue(['mine']);
  await sendOutbox(store);
  expect([sentIn(calls), await waiting()]).toEqual([['mine'], [['theirs', undefined]]]);
});
