import { signUpForm } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { startBackgroundWork } from '../../background-work';
import { DAY, HOUR, MINUTE, SECOND } from '../durations';
import { sendDueMail } from './mail-worker';
import { claimMail, recordFailure, renewLease } from './outbox';
import { queueMail, queueMails } from './queue-mail';

const t = useTestSite({ LOG_LEVEL: 'silent' });
beforeEach(() => t.site.db.write((trx) => trx.deleteFrom('outbox').execute()));

const to = 'sara@example.edu';
const outbox = () => t.site.db.read.selectFrom('outbox').selectAll().execute();

/** A kind that notes each payload in `composed`, and is then no longer due. */
const noting = (composed, name = 'sample') => ({
  name,
  compose: async (_site, payload) => void composed.push(payload),
});

function queue(kind, count = 1) {
  const mails = Array.from({ length: count }, (_, payload) => ({ to, payload }));
  return t.site.db.write((trx) => queueMails(trx, t.site, kind, mails));
}

test('a running server picks up new mail by itself and prints its code', async () => {
  let work;
  const printed = new Promise((print) => (work = startBackgroundWork({ ...t.site, print })));
  await t.visitor.post('/auth/signUp', signUpForm({ email: to }));
  const line = await printed;
  await work.stop();

  expect(await outbox()).toEqual([]);
  const [{ text }] = await t.deliverMail(to);
  expect(line).toContain(to);
  expect(line).toContain(/^\d{6}$/m.exec(text)[0]);
});

test('a transaction that fails sends nothing', async () => {
  const failing = t.site.db.write(async (trx) => {
    await queueMail(trx, t.site, noting([]), to, 1);
    throw new Error('Sold out');
  });
  await expect(failing).rejects.toThrow('Sold out');
  expect(await outbox()).toEqual([]);
});

test('more mails can be queued at once than one statement holds', async () => {
  await queue(noting([]), 9001);
  expect(await outbox()).toHaveLength(9001);
});

test('an urgent mail overtakes a backlog that is being sent', async () => {
  const order = [];
  const urgent = { name: 'code', urgency: 'code', compose: async () => void order.push('code') };
  const ticket = {
    name: 'ticket',
    compose: async () => void (order.push('ticket') === 2 && (await queue(urgent))),
  };
  await queue(ticket, 20);
  t.clock.advance(SECOND);
  await sendDueMail(t.site, [ticket, urgent]);
  expect(order.indexOf('code')).toBe(2);
  expect(order).toHaveLength(21);
});

test('two processes send each mail once', async () => {
  const composed = [];
  const kind = noting(composed);
  const sites = [t.site, (await t.startSecondServer()).site];
  await queue(kind, 40);
  await Promise.all(sites.map((site) => sendDueMail(site, [kind])));
  expect(composed.sort((a, b) => a - b)).toEqual([...Array(40).keys()]);
});

test('a mail whose worker died is taken over when its lease ends', async () => {
  await queue(noting([]));
  const first = await claimMail(t.site);
  t.clock.advance(MINUTE);
  expect(await claimMail(t.site)).toBeUndefined();
  t.clock.advance(MINUTE);
  const second = await claimMail(t.site);
  expect(second.id).toBe(first.id);

  await recordFailure(t.site, first, { message: 'Too late to matter', fault: 'final' });
  expect(await outbox()).toEqual([second]);
});

test('a failing mail is retried ever more slowly, and after a day kept with its error', async () => {
  const kind = { name: 'sample', compose: () => Promise.reject(new Error('Disk full')) };
  const start = t.clock.now();
  await queue(kind);
  const pauses = [];
  for (let [mail] = await outbox(); mail.dueAt !== null; [mail] = await outbox()) {
    pauses.push((mail.dueAt - t.clock.now()) / SECOND);
    t.clock.set(mail.dueAt);
    await sendDueMail(t.site, [kind]);
  }
  expect(pauses.slice(0, 11)).toEqual([0, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
  expect((t.clock.now() - start) / DAY).toBeCloseTo(1, 1);
  expect(await outbox()).toMatchObject([{ recipient: to, lastError: 'Disk full' }]);
});

test('a worker that is still talking to a slow server keeps its mail', async () => {
  await queue(noting([]));
  const mail = await claimMail(t.site);
  t.clock.advance(MINUTE);
  await renewLease(t.site, mail);
  t.clock.advance(MINUTE);
  expect(await claimMail(t.site)).toBeUndefined();
});

test('mail goes although the clock has since been set back', async () => {
  const composed = [];
  const kind = noting(composed);
  await queue(kind, 2);
  t.clock.advance(-3 * HOUR);
  await sendDueMail(t.site, [kind]);
  expect(composed).toHaveLength(2);
});
