import { createCaller } from '../../../test/caller';
import { recipientOf } from '../../../test/mailbox';
import { atOnce, countStatuses } from '../../../test/replies';
import { useTestSite, type Account } from '../../../test/test-site';
import { HOUR, MINUTE } from '../../core/durations';
import { queueContactDigest } from './contact-digest';

const t = useTestSite({}, { perTest: true });
let admin: Account;
beforeEach(async () => {
  admin = await t.newAccount('admin');
});

const send = (fields = {}, caller = t.visitor) =>
  caller.post('/contact', { email: 'visitor@example.edu', message: 'Hello', ...fields });
const inbox = async (page = 1) => (await admin.get(`/contact/all/${page}`)).body;

test('a message is stored, and mailed to each admin so that a reply reaches its sender', async () => {
  const [second] = [await t.newAccount('admin'), await t.newAccount('member')];
  const form = { name: 'فاطمة', subject: 'Parking', message: 'Is there <b>any</b>?' };
  const { status, body } = await send({
    ...form,
    email: ' Visitor@Example.edu',
    phoneNumber: '٥١٢٣ ٤٥٦٧',
  });
  expect([status, body]).toEqual([201, { success: true, message: 'Message sent successfully!' }]);
  expect((await inbox()).data).toMatchObject([
    { ...form, email: 'visitor@example.edu', phoneNumber: '+96551234567', read: false },
  ]);

  const mails = await t.deliverMail();
  expect(mails.map(recipientOf).sort()).toEqual([admin.email, second.email].sort());
  expect(mails[0].subject).toBe('Message from فاطمة: Parking');
  expect(mails[0].replyTo.value).toEqual([{ name: 'فاطمة', address: 'visitor@example.edu' }]);
  expect(mails[0].text).toContain(form.message);
  expect(mails[0].html).not.toContain('<b>any');
});

test('a name or subject cannot add a header or an address to the mail', async () => {
  await send({
    name: 'A" <a@example.com>,\r\nBcc: b@example.com',
    subject: 'Hi\r\nCc: c@example.com',
  });
  const [mail] = await t.deliverMail();
  expect([mail.cc, mail.bcc]).toEqual([undefined, undefined]);
  expect(mail.replyTo.value.map(({ address }) => address)).toEqual(['visitor@example.edu']);
});

test('a phone number that is not a plain one stays as typed', async () => {
  await send({ phoneNumber: 'ext. 204' });
  expect((await inbox()).data[0].phoneNumber).toBe('ext. 204');
});

test('each bad field is named, and nothing is stored', async () => {
  expect((await send({ email: '', message: ' ' })).body.errors).toEqual({
    email: 'Email is required',
    message: 'Message is required',
  });
  const long = 'a'.repeat(5001);
  const { body } = await send({
    email: 'a@',
    name: long,
    phoneNumber: long,
    subject: long,
    message: long,
  });
  expect(body.errors).toEqual({
    email: 'Invalid email address',
    name: 'Name must be 100 characters or less',
    phoneNumber: 'Phone number must be 40 characters or less',
    subject: 'Subject must be 200 characters or less',
    message: 'Message must be 5000 characters or less',
  });
  expect((await inbox()).total).toBe(0);
});

test('one sender is slowed down for an hour', async () => {
  expect(countStatuses(await atOnce(12, () => send()))).toEqual({ 201: 10, 429: 2 });
  t.clock.advance(HOUR);
  expect((await send()).status).toBe(201);
});

test('a flood reaches the admins as a digest, and its campus can still write', async () => {
  const flood = (count, name) => atOnce(count, (n) => send({ email: `${name}${n}@example.edu` }));
  expect(countStatuses(await flood(500, 'flood'))).toEqual({ 201: 500 });
  expect((await send({ subject: 'A real question' })).status).toBe(201);
  await queueContactDigest(t.site);
  const mails = await t.deliverMail();
  expect(mails).toHaveLength(6);
  expect(mails.find(({ subject }) => subject.startsWith('496 more')).text).toContain(
    'A real question',
  );

  expect(countStatuses(await flood(25, 'more'))).toEqual({ 201: 19, 429: 6 });
  expect((await send({}, createCaller(t.app, { address: '192.0.2.7' }))).status).toBe(201);
  t.clock.advance(MINUTE);
  expect((await send()).status).toBe(201);

  await queueContactDigest(t.site);
  expect(await t.deliverMail()).toEqual([]);
  t.clock.advance(HOUR);
  await queueContactDigest(t.site);
  expect(await t.deliverMail()).toMatchObject([{ subject: expect.stringMatching(/^21 more/) }]);
}, 60_000);

test('an admin pages through messages, marks them and deletes them', async () => {
  for (let number = 1; number <= 11; number++) {
    t.clock.advance(HOUR);
    await send({ subject: `Number ${number}` });
  }
  const { data } = await inbox(2);
  expect(data).toMatchObject([{ subject: 'Number 1' }]);
  const path = `/contact/${data[0].id}`;

  expect((await admin.put(path, { read: true })).body.data.read).toBe(true);
  expect(await inbox()).toMatchObject({ total: 11, unread: 10 });
  await admin.put(path, { read: false });
  expect((await inbox()).unread).toBe(11);

  expect((await admin.delete(path)).status).toBe(200);
  expect((await admin.put(path, { read: true })).status).toBe(404);
  expect((await admin.delete(path)).status).toBe(404);
  expect(await t.deliverMail()).toHaveLength(10);
});
