import { startMailServer } from '../../../test/mail-server';
import { signUpForm } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { MAIL_KINDS } from '../../floors';
import { HOUR, MINUTE } from '../durations';
import { sendDueMail } from './mail-worker';
import { readFailure, SmtpFailure } from './read-failure';

const t = useTestSite({ MAIL_FROM: 'club@example.edu', LOG_LEVEL: 'silent' }, { perTest: true });
const refusals = { 'gone@example.edu': 550, 'full@example.edu': 452 };
let smtp;
beforeEach(async () => (smtp = await startMailServer({ refusals })));
afterEach(() => smtp.close());

const send = (SMTP_URL = smtp.url) =>
  sendDueMail({ ...t.site, settings: { ...t.site.settings, SMTP_URL } }, MAIL_KINDS);
const signUp = (email) => t.visitor.post('/auth/signUp', signUpForm({ email }));
const outbox = () => t.site.db.read.selectFrom('outbox').selectAll().orderBy('recipient').execute();

test('a code goes out by SMTP in the club’s name, and is neither printed nor kept', async () => {
  await signUp('sara@example.edu');
  await send();
  expect(smtp.received).toMatchObject([
    {
      recipients: ['sara@example.edu'],
      mail: {
        subject: 'Your CTRL verification code',
        from: { value: [{ name: 'CTRL', address: 'club@example.edu' }] },
      },
    },
  ]);
  expect(t.printed).toEqual([]);
  expect(await outbox()).toEqual([]);
});

test('with SMTP down people still sign up, and a working code follows once it is back', async () => {
  const email = 'sara@example.edu';
  await smtp.close();
  expect((await signUp(email)).status).toBe(200);
  await send();
  expect(await outbox()).toMatchObject([{ lastError: expect.stringContaining('ECONNREFUSED') }]);

  smtp = await startMailServer({ port: smtp.port });
  t.clock.advance(HOUR);
  await send();
  expect(smtp.received).toHaveLength(1);
  const [code] = /^\d{6}$/m.exec(smtp.received[0].mail.text);
  expect((await t.visitor.post('/auth/verifyCode', { email, code })).status).toBe(201);
});

test('an unknown mailbox fails for good, a full one is retried, and neither holds up others', async () => {
  for (const email of [...Object.keys(refusals), 'sara@example.edu']) await signUp(email);
  await send();
  expect(smtp.received).toHaveLength(1);
  t.clock.advance(MINUTE);
  await send();
  expect(await outbox()).toMatchObject([
    { recipient: 'full@example.edu', attempts: 2, dueAt: expect.any(Number) },
    { attempts: 1, dueAt: null, lastError: expect.stringContaining('550 Mailbox unavailable') },
  ]);
});

test('mail waits while the SMTP password is wrong', async () => {
  await signUp('sara@example.edu');
  await send(smtp.url.replace('p%40ss', 'mistyped'));
  expect(smtp.received).toEqual([]);
  t.clock.advance(MINUTE);
  await send();
  expect(smtp.received).toHaveLength(1);
});

test.each([
  ['RCPT TO', '550 5.1.1 No such user', 'final'],
  ['RCPT TO', '550 5.4.1 Recipient address rejected: Access denied', 'final'],
  ['RCPT TO', '552 5.2.2 The recipient is over quota', 'final'],
  ['DATA', '552 5.3.4 Message size limit exceeded', 'final'],
  ['RCPT TO', '450 4.2.1 The user is receiving mail too quickly: rate limit', 'passing'],
  ['RCPT TO', '550-5.4.5 Daily user sending limit exceeded', 'quota'],
  [
    'MAIL FROM',
    '421 4.4.2 Message submission rate for this client has exceeded the limit',
    'quota',
  ],
  ['DATA', '554 5.2.2 STOREDRV.Submission.Exception:QuotaExceededException', 'quota'],
  ['DATA', '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException', 'sender'],
  ['DATA', '554 5.2.252 SendAsDenied', 'sender'],
  ['RCPT TO', '554 5.7.1 Relay access denied', 'sender'],
  ['AUTH PLAIN', '454 4.7.0 Too many login attempts', 'outage'],
])('%s answered by "%s" is read as %s', (command, response, fault) => {
  const error = { message: response, command, responseCode: parseInt(response), response };
  expect(readFailure(t.site, new SmtpFailure(error)).fault).toBe(fault);
});
