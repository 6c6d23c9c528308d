import { useTestSite } from '../../../test/test-site';
import { SECOND } from '../durations';
import { CROWD, crowdOf } from '../http/crowd';
import { sendDueMail } from './mail-worker';
import { queueMails } from './queue-mail';

const mockSteps = [];
jest.mock('node:timers/promises', () => {
  const timers = jest.requireActual('node:timers/promises');
  const setTimeout = async (delay, ...rest) =>
    delay === 1000 ? mockSteps.push('pause') : timers.setTimeout(delay, ...rest);
  return { ...timers, setTimeout };
});

const t = useTestSite();
const kinds = ['code', 'personal'].map((urgency) => ({
  name: urgency,
  urgency,
  compose: async () => void mockSteps.push(urgency),
}));

async function sendTwoOfEach() {
  const mails = [0, 1].map((payload) => ({ to: 'sara@example.edu', payload }));
  for (const kind of kinds) await t.site.db.write((trx) => queueMails(trx, t.site, kind, mails));
  await sendDueMail(t.site, kinds);
  return mockSteps.splice(0);
}

test('in a crowd, codes go at once and other mail slowly, until the crowd has gone', async () => {
  for (let reads = 0; reads <= CROWD.putOff.aSecond; reads++) crowdOf(t.site).countRead();
  expect(await sendTwoOfEach()).toEqual(['code', 'code', 'personal', 'pause', 'personal', 'pause']);
  t.clock.advance(2 * SECOND);
  expect(await sendTwoOfEach()).toEqual(['code', 'code', 'personal', 'personal']);
});
