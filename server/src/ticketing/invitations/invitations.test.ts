import { addEvent, getTicket, seatsLeft } from '../../../test/sample-events';
import { newHost } from '../../../test/sample-staff';
import { askToMove, mailedCode } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { unsubscribe } from '../../accounts/subscriptions/subscriptions';
import { findUserByEmail } from '../../accounts/users/find-user';
import { DAY } from '../../core/durations';

const t = useTestSite({}, { perTest: true });
let admin, host, event;

async function hostEvent(fields = {}) {
  admin = await t.newAccount('admin');
  event = await addEvent(admin, fields);
  host = await newHost(t, event);
}
const paste = async (action, list, more = {}) =>
  (await host.post(`/events/${event.id}/people/${action}`, { list, ...more })).body;
const read = async (path) => (await host.get(`/events/${event.id}/${path}`)).body;
const causes = ({ skipped }) => skipped.map(({ line, cause }) => `${line} ${cause}`);
const accountOf = (email) => findUserByEmail(t.site.db.read, email);
const crowd = (count, letter = 'p') =>
  Array.from({ length: count }, (_, index) => `${letter}${index}@example.edu`).join('\n');

test('an invitation goes once to each address, and makes no account', async () => {
  await hostEvent();
  const holder = await t.newAccount();
  await getTicket(t, holder, event);
  const list = `New <new@example.edu>\nNEW@example.edu\nnobody\n${holder.email}`;

  const preview = await paste('preview', list, { action: 'invite' });
  expect(preview.people).toEqual([{ line: 1, name: 'New', email: 'new@example.edu' }]);
  expect(causes(preview)).toEqual(['2 repeated', '3 invalid', '4 holds']);
  const replies = await Promise.all([paste('invite', list), paste('invite', list)]);
  expect(replies.flatMap(({ people }) => people)).toHaveLength(1);
  expect(causes(await paste('preview', list, { action: 'invite' }))).toContain('1 invited');

  const mails = await t.deliverMail('new@example.edu');
  expect(mails).toMatchObject([{ text: expect.stringContaining(`/events/${event.id}`) }]);
  expect(mails[0].replyTo.value[0].address).toBe(host.email);
  expect(await accountOf('new@example.edu')).toBeUndefined();
  expect(await seatsLeft(t, event)).toBe(9);
});

test('a list gets tickets of a type all together or not at all, and only once', async () => {
  const ticketTypes = [
    { name: 'Open', price: 0 },
    { name: 'Speaker', price: 2, quota: 2, code: 'stage' },
  ];
  await hostEvent({ ticketTypes: JSON.stringify(ticketTypes) });
  const type = { ticketTypeId: event.ticketTypes[1].id };

  expect(await paste('preview', crowd(3), { action: 'add', ...type })).toMatchObject({ seats: 2 });
  expect((await paste('add', crowd(3), type)).message).toMatch('3 needed, 2 left');
  expect(await accountOf('p0@example.edu')).toBeUndefined();

  const replies = await Promise.all([paste('add', crowd(2), type), paste('add', crowd(2), type)]);
  expect(replies.map(({ people }) => people.length).sort()).toEqual([0, 2]);
  expect((await read('attendees')).data).toMatchObject(
    ['p0', 'p1'].map((name) => ({ name, ticketType: 'Speaker', ticket: { price: 2 } })),
  );
  expect(await t.deliverMail('p0@example.edu')).toMatchObject([
    { subject: 'Your ticket: Sample workshop', text: expect.stringContaining('organisers have') },
  ]);
  expect((await paste('add', crowd(1, 'q'), { ticketTypeId: 'gone' })).errors).toHaveProperty(
    'ticketTypeId',
  );
});

test('a list never gets past the line', async () => {
  await hostEvent({ capacity: 1 });
  await getTicket(t, await t.newAccount(), event);
  const waiter = await t.newAccount();
  await waiter.post(`/events/${event.id}/waitlist`, {});
  expect(causes(await paste('add', waiter.email))).toEqual(['1 waits']);
  expect((await paste('add', crowd(1))).code).toBe('not_enough_seats');
});

test.each([
  ['students', ['1 outside', '2 outside'], undefined],
  ['anyone', [], 1],
])(
  'the club’s domains hold for an event for %s, account or not',
  async (audience, left, asGuest) => {
    await hostEvent({ audience });
    await t.newAccount('user', { email: 'old@example.com' });
    await admin.put('/club', { allowedEmailDomains: ['example.edu'] });
    expect(causes(await paste('add', 'old@example.com\nnew@example.com\nin@example.edu'))).toEqual(
      left,
    );
    expect((await accountOf('new@example.com'))?.joinedAsGuest).toBe(asGuest);
    expect((await accountOf('in@example.edu')).joinedAsGuest).toBeNull();
  },
);

test('a host learns nothing of the accounts behind pasted addresses', async () => {
  await hostEvent({ guestsPerHolder: 1 });
  const secrets = { name: 'Secret', phoneNumber: '+96559876543', college: 'Secret College' };
  const known = await t.newAccount('user', { ...secrets, email: 'a@example.edu' });
  await t.newAccount('scanner', { ...secrets, email: 'b@example.edu' });
  await t.site.db.write((trx) => unsubscribe(trx, t.site, [known.id]));
  const list = 'Typed <a@example.edu>, b@example.edu, c@example.edu';

  const told = [
    await paste('preview', list, { action: 'add' }),
    await paste('invite', list),
    await paste('add', list),
  ];
  expect(told.map(({ people }) => people.length)).toEqual([3, 3, 3]);
  expect(await read('audience')).toEqual({ recipients: 3 });
  expect(await t.deliverMail('a@example.edu')).toMatchObject([
    { subject: expect.stringMatching(/^Your ticket/) },
  ]);

  await askToMove(t, known, 'secret@example.edu');
  await known.post(`/user/${known.id}/verifyEmail`, {
    code: await mailedCode(t, 'secret@example.edu'),
  });
  expect(causes(await paste('add', 'a@example.edu'))).toEqual(['1 holds']);
  const { data } = await read('attendees');
  expect(data.map(({ name, email }) => `${name} ${email}`)).toEqual([
    'b b@example.edu',
    'c c@example.edu',
    'Typed a@example.edu',
  ]);
  const ticketId = data[2].id;
  const seen = [
    ...told,
    data,
    await read('attendees.csv'),
    (await host.post(`/tickets/${ticketId}/guests`, { guests: [{ name: 'Sample Guest' }] })).body,
    (await host.post('/tickets/scan', { eventId: event.id, ticketId })).body,
    (await host.get(`/door/${event.id}/list`)).body,
  ];
  expect(JSON.stringify(seen).match(/Typed/g).length).toBeGreaterThanOrEqual(seen.length);
  expect(JSON.stringify(seen)).not.toMatch(/secret|59876543/i);
  for (const q of ['secret', '59876543']) expect((await read(`attendees?q=${q}`)).total).toBe(0);

  await admin.delete(`/user/${known.id}`);
  const tickets = await t.site.db.read.selectFrom('tickets').selectAll().execute();
  expect(JSON.stringify(tickets)).not.toMatch(/Typed|a@example/);
});

test('a list, and a host’s day, have their limits', async () => {
  await hostEvent({ capacity: 500 });
  expect((await paste('invite', crowd(501))).errors.list).toMatch('at most 500 entries');
  expect((await paste('invite', ' \n')).errors.list).toMatch('at least one');
  expect((await paste('add', crowd(500, 'a'))).people).toHaveLength(500);
  expect((await paste('invite', crowd(499, 'b'))).people).toHaveLength(499);
  expect((await paste('invite', crowd(2, 'c'))).code).toBe('too_many_listed');
  expect((await paste('invite', crowd(1, 'c'))).people).toHaveLength(1);
});

test('nobody is asked to a draft, or to what is over', async () => {
  await hostEvent({ visibility: 'draft' });
  expect((await paste('add', crowd(1))).code).toBe('list_for_draft');
  event = await addEvent(admin, { date: new Date(t.site.now() - DAY).toISOString() });
  host = await newHost(t, event);
  expect((await paste('invite', crowd(1))).code).toBe('list_for_past_event');
});
