import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { startMailServer } from '../../../test/mail-server';
import { addEvent, getTicket } from '../../../test/sample-events';
import { signUpForm } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { invitationMail } from '../../accounts/import/invitation-mail';
import { MAIL_KINDS } from '../../floors';
import { DAY, HOUR, MINUTE, SECOND } from '../durations';
import { sendDueMail, startMailWorker } from './mail-worker';
import { queueMails } from './queue-mail';
import { openTransport } from './transports';

const t = useTestSite(
  { PUBLIC_URL: 'https://club.example.edu', LOG_LEVEL: 'silent' },
  { perTest: true },
);
let smtp;
afterEach(() => smtp.close());

async function startProvider(behaviour = {}, settings = {}) {
  smtp = await startMailServer(behaviour);
  Object.assign(t.site.settings, { SMTP_URL: smtp.url, ...settings });
}

const sample = (subject) => ({ subject, heading: subject, paragraphs: [] });
const KINDS = ['code', 'personal', 'notice', 'bulk'].map((urgency) => ({
  name: urgency,
  urgency,
  compose: async () => sample(urgency),
}));

function queue(name, count = 1, mailing?) {
  const mails = Array.from({ length: count }, (_, n) => ({ to: `${n}@example.edu`, payload: n }));
  const kind = KINDS.find((one) => one.name === name);
  return t.site.db.write((trx) => queueMails(trx, t.site, kind, mails, mailing));
}

const send = (site = t.site) => sendDueMail(site, [...KINDS, ...MAIL_KINDS]);
const subjects = () => smtp.received.splice(0).map(({ mail }) => mail.subject);
const outbox = () => t.site.db.read.selectFrom('outbox').selectAll().execute();
const asAdmin = async (path) => (await (await t.newAccount('admin')).get(path)).body;
const refusal = (responseCode, words) => Object.assign(new Error(words), { responseCode });

test('a code goes before a ticket, and a ticket before the invitations that came first', async () => {
  await startProvider();
  const [admin, ...invited] = [await t.newAccount('admin'), ...(await t.newAccounts(2))];
  const mails = invited.map(({ email }) => ({ to: email, payload: null }));
  await t.site.db.write((trx) => queueMails(trx, t.site, invitationMail, mails));
  t.clock.advance(SECOND);
  await getTicket(t, admin, await addEvent(admin));
  t.clock.advance(SECOND);
  await t.visitor.post('/auth/signUp', signUpForm());

  expect((await asAdmin('/mail/queue')).waiting).toMatchObject([
    { kind: 'sign-up-code', mailingId: null },
    { kind: 'ticket', mailingId: null },
    { kind: 'invitation', count: 2 },
  ]);
  await send();
  expect(subjects().join()).toMatch(/^[^,]*code,Your ticket[^,]*,Set your[^,]*,Set your[^,]*$/);
  expect(smtp.received).toEqual([]);
});

test('stopping a mailing spares all other mail, and is recorded with its size', async () => {
  await startProvider();
  await queue('bulk', 3, { id: 'wrong', name: 'Wrong room' });
  await queue('bulk', 1, { id: 'right' });
  await queue('personal');
  const admin = await t.newAccount('admin');
  expect((await admin.delete('/mail/mailings/wrong')).body.message).toMatch(/3 mails will not/);
  expect((await admin.delete('/mail/mailings/wrong')).status).toBe(404);
  expect((await admin.delete('/mail/mailings/personal')).status).toBe(404);
  await send();
  expect(subjects()).toEqual(['personal', 'bulk']);
  expect((await admin.get('/audit/all/1')).body.data).toMatchObject([
    { action: 'Stop a mailing', record: 'Wrong room', changes: ['3 bulk mails'] },
  ]);
});

test('with 300 mails and a wrong password, two processes try four log-ins in 30 seconds', async () => {
  const onAuth = jest.fn((_auth, _session, done) => done(new Error('Wrong password')));
  await startProvider({ options: { onAuth } });
  const second = (await t.startSecondServer()).site;
  await queue('personal', 300);
  for (let seconds = 0; seconds < 30; seconds++) {
    await send();
    await send(second);
    t.clock.advance(SECOND);
  }
  expect(onAuth).toHaveBeenCalledTimes(4);
  expect(await asAdmin('/mail/queue')).toMatchObject({
    waiting: [{ count: 300 }],
    pause: { reason: 'outage', cause: expect.stringContaining('Wrong password') },
  });
});

test('a pause ends with a test mail that goes, and does not outlast a corrected clock', async () => {
  await startProvider();
  const failOnce = async () => {
    await queue('personal');
    await send({
      ...t.site,
      settings: { ...t.site.settings, SMTP_URL: smtp.url.replace('p%', '%') },
    });
  };
  await failOnce();
  await (await t.newAccount('admin')).post('/club/testMail', {});
  await send();
  expect(subjects()).toEqual([expect.stringContaining('test'), 'personal']);

  await failOnce();
  t.clock.advance(-3 * HOUR);
  await send();
  expect(subjects()).toEqual(['personal']);
});

test('a running worker greets as the site, and logs in once for mails that come apart', async () => {
  const onAuth = jest.fn((_auth, _session, done) => done(null, { user: 'club' }));
  await startProvider({ options: { onAuth } });
  const worker = startMailWorker(t.site, KINDS);
  for (let round = 0; round < 3; round++) {
    await queue('personal');
    while ((await outbox()).length > 0) await new Promise(setImmediate);
  }
  await worker.stop();
  expect(smtp.received.map(({ greeting }) => greeting)).toEqual(Array(3).fill('club.example.edu'));
  expect(onAuth).toHaveBeenCalledTimes(1);
});

test('invitations that use up their share of the day leave room for a reminder', async () => {
  await startProvider({}, { MAIL_DAILY_LIMIT: 10 });
  await queue('bulk', 9);
  await send();
  await queue('notice');
  await send();
  expect(subjects()).toEqual([...Array(7).fill('bulk'), 'notice']);
});

test('the daily limit keeps room for tickets and codes in every process, and the rest waits', async () => {
  await startProvider({}, { MAIL_DAILY_LIMIT: 10 });
  // Two SQLite connections cannot wait for each other on one thread.
  const rival = t.site.db.dialect === 'sqlite' ? t : await t.startSecondServer();
  const sendWithBoth = () => Promise.all([send(), send(rival.site)]);
  await queue('bulk', 9);
  await sendWithBoth();
  expect(subjects()).toHaveLength(7);

  await queue('personal', 3);
  await queue('code');
  await send((await t.startSecondServer()).site);
  expect(subjects()).toEqual(['code', 'personal']);
  await queue('code', 2);
  await sendWithBoth();
  expect(subjects()).toEqual(['code']);
  expect(await asAdmin('/mail/queue')).toMatchObject({
    waiting: Array(3).fill({ heldUntil: '2027-02-02T12:00:00.000Z' }),
    dailyLimit: { most: 10, sent: 10 },
  });
  expect(await outbox()).toMatchObject(Array(5).fill({ attempts: 0, lastError: null }));

  t.clock.advance(DAY);
  await send();
  expect(subjects()).toEqual(['code', 'personal', 'personal', 'bulk', 'bulk']);
});

test.each([
  [550, '5.4.5 Daily user sending limit exceeded'],
  [554, '5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
])('waiting for the provider’s quota (%i %s) is no failed try', async (code, words) => {
  const afterData = jest.fn().mockRejectedValue(refusal(code, words));
  await startProvider({ afterData }, { MAIL_DAILY_LIMIT: 100 });
  await queue('bulk', 2);
  for (let days = 0; days < 3; days++) {
    await send();
    t.clock.advance(DAY);
  }
  await send();
  expect(afterData).toHaveBeenCalledTimes(4);
  expect(await outbox()).toMatchObject(Array(2).fill({ attempts: 0, lastError: null }));
  expect(await asAdmin('/mail/queue')).toMatchObject({
    pause: { reason: 'quota' },
    dailyLimit: { sent: 0 },
  });

  afterData.mockReset();
  await queue('code');
  t.clock.advance(MINUTE);
  await send();
  expect(subjects()).toEqual(['code', 'bulk', 'bulk']);
});

test('refusals of the sender pause everything once they come in a row, and are retried', async () => {
  const afterData = jest.fn().mockRejectedValue(refusal(554, '5.2.252 SendAsDenied'));
  await startProvider({ afterData });
  await queue('personal', 5);
  await send();
  expect(afterData).toHaveBeenCalledTimes(3);

  afterData.mockReset();
  t.clock.advance(MINUTE);
  await send();
  expect(subjects()).toHaveLength(5);
});

test.each(['onConnect', 'onMailFrom'])(
  'a 421 at %s is shown in the server’s words',
  async (step) => {
    // A mail's own step first lets one through, so that the 421 comes on a kept connection.
    const answer = (...given) =>
      given.at(-1)(
        step === 'onMailFrom' && smtp.received.length === 0 ? null : refusal(421, 'Back at noon'),
      );
    await startProvider({ options: { [step]: answer } });
    await queue('personal', 2);
    await send();
    expect((await asAdmin('/mail/queue')).pause.cause).toContain('421 Back at noon');
  },
);

test('a server that has the whole mail may take minutes to answer', async () => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await startProvider({ afterData: () => new Promise((answer) => arrive(answer)) });
  const transport = openTransport(t.site);
  jest.useFakeTimers({ advanceTimers: true, doNotFake: ['nextTick', 'setImmediate'] });
  try {
    const sending = transport.send('sara@example.edu', sample('Slow'), 'one');
    const answer = await arrived;
    jest.advanceTimersByTime(5 * MINUTE);
    answer();
    await sending;
  } finally {
    jest.useRealTimers();
    transport.close();
  }
  expect(subjects()).toEqual(['Slow']);
});

test('a mail that is never confirmed is tried once more, as the same message', async () => {
  const ids = [];
  await startProvider({
    afterData({ messageId }) {
      ids.push(messageId);
      smtp.hangUp();
    },
  });
  await queue('personal');
  for (let tries = 0; tries < 4; tries++) {
    await send();
    t.clock.advance(MINUTE);
  }
  expect(ids).toEqual([ids[0], ids[0]]);
  expect(await outbox()).toMatchObject([
    { dueAt: null, lastError: expect.stringContaining('may have') },
  ]);
});

test('Microsoft 365 is logged in to with a token for client credentials', async () => {
  const entra = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const isRight =
      form.grant_type === 'client_credentials' &&
      form.scope === 'https://outlook.office365.com/.default' &&
      `${form.client_id} ${form.client_secret}` === 'sample-app sample+secret';
    const reply = isRight
      ? { token_type: 'Bearer', expires_in: 3599, access_token: 'sample-token' }
      : { error: 'invalid_client', error_description: 'AADSTS7000215: Invalid client secret.' };
    response.writeHead(isRight ? 200 : 401, { connection: 'close' }).end(JSON.stringify(reply));
  }).listen(0, '127.0.0.1');
  await once(entra.unref(), 'listening');
  const onAuth = ({ username, accessToken }, _session, done) =>
    `${username} ${accessToken}` === 'club@example.edu sample-token'
      ? done(null, { user: username })
      : done(new Error('5.7.3 Authentication unsuccessful'));
  await startProvider({ options: { authMethods: ['XOAUTH2'], onAuth } });
  Object.assign(t.site.settings, {
    SMTP_URL: `smtp://club%40example.edu@127.0.0.1:${smtp.port}`,
    SMTP_OAUTH_URL: `http://127.0.0.1:${entra.address().port}/tenant/oauth2/v2.0/token`,
    SMTP_OAUTH_CLIENT_ID: 'sample-app',
    SMTP_OAUTH_CLIENT_SECRET: 'expired',
  });
  await queue('code');
  await send();
  expect((await asAdmin('/mail/queue')).pause.cause).toContain('AADSTS7000215');

  t.site.settings.SMTP_OAUTH_CLIENT_SECRET = 'sample+secret';
  t.clock.advance(MINUTE);
  await send();
  entra.close();
  expect(subjects()).toEqual(['code']);
});

test('a mail that cannot even be addressed holds up no other', async () => {
  await startProvider();
  await t.site.db.write((trx) => queueMails(trx, t.site, KINDS[0], [{ to: '', payload: null }]));
  await queue('bulk');
  await send();
  expect(subjects()).toEqual(['bulk']);
  expect(await outbox()).toMatchObject([{ kind: 'code', dueAt: null }]);
});
