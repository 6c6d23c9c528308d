import { MINUTE } from '../durations';
import { DATABASE_OUT, Unavailable } from '../http/unavailable';
import { readSettings } from '../config/read-settings';
import { createLog } from './create-log';

function openLog(env = {}) {
  const clock = { time: 0 };
  const lines = [];
  const write = (line) => lines.push(JSON.parse(line));
  return { clock, lines, log: createLog(readSettings(env), () => clock.time, { write }) };
}

test('an outage is logged once a minute with a count, and a bug every time', () => {
  const { log, lines, clock } = openLog();
  const fail = (reqId, err) => log.child({ reqId }).error({ err }, 'A request failed');

  for (const reqId of ['a', 'b', 'c']) fail(reqId, new Unavailable(DATABASE_OUT));
  for (const reqId of ['d', 'e']) fail(reqId, new TypeError('A bug'));
  clock.time += MINUTE;
  fail('f', new Unavailable(DATABASE_OUT));

  expect(lines.map(({ reqId }) => reqId)).toEqual(['a', 'd', 'e', 'f']);
  expect(lines.at(-1).repeats).toBe(2);
});

test('an outage does not hide what else it cost', () => {
  const { log, lines } = openLog();
  const messages = ['A request failed', 'A change is missing from the audit log'];
  for (const message of messages) log.error({ err: new Unavailable(DATABASE_OUT) }, message);
  expect(lines.map(({ msg }) => msg)).toEqual(messages);
});

test('what others say is logged without rows, passwords or tokens', () => {
  const { log, lines } = openLog({ SMTP_URL: 'smtp://club:p%40ss@localhost' });
  const cause = Object.assign(new Error('No reply to /unsubscribe?token=sample-token'), {
    code: '23505',
    detail: 'Key (code)=(sample-code) already exists.',
  });
  log.error({ err: new Error('Failed', { cause }) }, 'A request failed');
  log.warn('535 p@ss is wrong');

  expect(lines).toMatchObject([
    { err: { cause: { code: '23505' } } },
    { msg: '535 [hidden] is wrong' },
  ]);
  expect(JSON.stringify(lines)).not.toMatch(/sample-(token|code)/);
});
