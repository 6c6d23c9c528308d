import { addEvent, seatsLeft } from '../../../test/sample-events';
import { addTypedEvent, ask, named, typeForms, waitFor } from '../../../test/sample-seats';
import { statusOf } from '../../../test/sample-waitlist';
import { useTestSite, type Account } from '../../../test/test-site';

// Who gets which seat is proved by the model in `any-moves.test.ts`. These are the rules beside it.

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const codeOf = async (call) => (await call).body.code;
const ticketsOf = async (person: Account) =>
  (await person.get(`/tickets/userTickets/${person.id}/1/all`)).body;
const setTypes = (event, types) =>
  admin.put(`/events/update/${event.id}`, { ticketTypes: typeForms(types) });

describe('ticket types', () => {
  test('each says why it cannot be had, and a call that names none gets the first that can', async () => {
    const event = await addTypedEvent(admin, {
      picked: { needsApproval: true },
      hidden: { code: 'STAGE' },
      past: { closesAt: '2027-01-15T00:00' },
      coming: { opensAt: '2027-02-15T00:00' },
      early: { quota: 1, price: 2 },
      late: { price: 5 },
    });
    const [first, second] = await t.newAccounts(2);
    expect((await ask(first, event)).body.data).toMatchObject({
      ticketType: { name: 'early' },
      price: 2,
    });

    const refusals = ['hidden', 'unknown', 'past', 'coming', 'early'].map((type) =>
      codeOf(ask(second, event, type)),
    );
    expect(await Promise.all(refusals)).toEqual([
      'ticket_type_not_found',
      'ticket_type_not_found',
      'sale_ended',
      'sale_not_begun',
      'ticket_type_full',
    ]);
    const seenPrice = { amount: 2, currency: 'KWD' };
    expect(await codeOf(ask(second, event, undefined, { seenPrice }))).toBe('price_changed');
    expect((await ask(second, event)).body.data).toMatchObject({
      ticketType: { name: 'late' },
      price: 5,
    });
  });

  test('a code opens its type and its line, and guesses run out wherever they are made', async () => {
    const event = await addTypedEvent(admin, { speaker: { code: 'STAGE', quota: 1 } });
    const [speaker, waiter, guesser] = await t.newAccounts(3);
    expect(await codeOf(ask(speaker, event))).toBe('ticket_type_required');
    expect((await ask(speaker, event, 'speaker', { code: ' stage' })).status).toBe(201);
    expect(await codeOf(waitFor(waiter, event, 'speaker'))).toBe('ticket_type_not_found');
    expect((await waitFor(waiter, event, 'speaker', { code: 'STAGE' })).body.position).toBe(1);

    for (const guess of Array(5).fill([ask, waitFor]).flat()) {
      expect(await codeOf(guess(guesser, event, 'speaker', { code: 'NO' }))).toBe(
        'access_code_wrong',
      );
    }
    expect((await ask(guesser, event, 'speaker', { code: 'STAGE' })).status).toBe(429);
  });
});

describe('applications', () => {
  const PICKED = { picked: { needsApproval: true, price: 3 } };
  const apply = async (person: Account, event, more = {}) =>
    (await ask(person, event, 'picked', more)).body.application.id;

  test('one takes no seat, and approving it twice gives one ticket at the price seen, with the host’s words', async () => {
    const event = await addTypedEvent(admin, PICKED, { guestsPerHolder: 1 });
    const sara = await t.newAccount();
    const id = await apply(sara, event, { guests: named('Amal'), via: 'poster' });
    expect(await apply(sara, event)).toBe(id);
    expect(await seatsLeft(t, event)).toBe(10);
    expect((await sara.get('/applications/mine')).body.data).toMatchObject([
      { id, status: 'pending', price: 3, guests: named('Amal'), event: { id: event.id } },
    ]);
    expect(await t.deliverMail(sara.email)).toMatchObject([
      { subject: 'Application received: Sample workshop' },
    ]);

    await setTypes(event, { picked: { needsApproval: true, price: 9 } });
    const approve = () => admin.post(`/applications/${id}/approve`, { message: '<b>Welcome</b>' });
    expect(await Promise.all([approve(), approve()])).toMatchObject([
      { status: 200 },
      { status: 200 },
    ]);
    expect(await ticketsOf(sara)).toMatchObject([
      { price: 3, guests: [{ holderName: 'Amal', price: 3 }] },
    ]);
    expect(await t.deliverMail(sara.email)).toMatchObject([
      { html: expect.stringContaining('&#60;b&#62;Welcome') },
    ]);
    const { registrations } = (await admin.get(`/events/${event.id}/sharing`)).body;
    expect(registrations).toEqual({ poster: 1, link: 0, site: 0 });
    expect(await codeOf(admin.post(`/applications/${id}/decline`))).toBe('applicant_has_ticket');
    expect(await codeOf(sara.delete(`/applications/${id}`))).toBe('application_approved');
  });

  test('a declined one shows and mails the reason, and cannot be approved once its type is gone', async () => {
    const event = await addTypedEvent(admin, { open: {}, ...PICKED });
    const sara = await t.newAccount();
    const id = await apply(sara, event);
    await admin.post(`/applications/${id}/decline`, { message: 'Next year.' });
    expect((await statusOf(sara, event)).application).toEqual({
      id,
      status: 'declined',
      message: 'Next year.',
    });
    expect(await t.deliverMail(sara.email)).toMatchObject([
      { text: expect.stringContaining('Next year.') },
    ]);

    expect((await setTypes(event, { open: {} })).status).toBe(200);
    expect(await codeOf(admin.post(`/applications/${id}/approve`))).toBe(
      'application_type_removed',
    );
    expect(await ticketsOf(sara)).toEqual([]);
  });

  test('another event’s cannot be decided through one’s own', async () => {
    const [own, other] = [await addEvent(admin), await addTypedEvent(admin, PICKED)];
    const sara = await t.newAccount();
    const decision = { ids: [await apply(sara, other)], decision: 'approve' };
    const { body } = await admin.post(`/events/${own.id}/applications/decide`, decision);
    expect(body).toMatchObject({ decided: 0, skipped: 1 });
    expect((await statusOf(sara, other)).application.status).toBe('pending');
  });

  test('a decline says that it left out somebody who was approved meanwhile', async () => {
    const event = await addTypedEvent(admin, PICKED);
    const ids = await Promise.all((await t.newAccounts(2)).map((person) => apply(person, event)));
    await admin.post(`/applications/${ids[0]}/approve`);
    const decline = async (ids) =>
      (await admin.post(`/events/${event.id}/applications/decide`, { ids, decision: 'decline' }))
        .body.message;
    expect(await decline([ids[0]])).toMatch(/^1 application was left out/);
    expect(await decline(ids)).toMatch(/^1 application is declined. 1 application was left out/);
  });

  test('of two approvals at once for the last seat, one is told the numbers', async () => {
    const event = await addTypedEvent(admin, PICKED, { capacity: 1 });
    const ids = await Promise.all((await t.newAccounts(2)).map((person) => apply(person, event)));
    const replies = await Promise.all(ids.map((id) => admin.post(`/applications/${id}/approve`)));
    expect(replies.map(({ body }) => body.message).sort()).toEqual([
      '1 application is approved.',
      'There are too few seats: 1 needed, 0 left.',
    ]);
  });
});

describe('guests', () => {
  async function party() {
    const event = await addEvent(admin, { guestsPerHolder: 2 });
    const holder = await t.newAccount();
    const { body } = await ask(holder, event, undefined, { guests: named('Amal', 'Badr') });
    return { event, holder, ticket: body.data };
  }

  test('each is named, has a code of their own in the holder’s mail, and is the holder’s alone to remove', async () => {
    const { event, holder, ticket } = await party();
    expect(new Set([ticket, ...ticket.guests].map(({ code }) => code)).size).toBe(3);
    const [{ attachments }] = await t.deliverMail(holder.email);
    expect(attachments.map(({ filename }) => filename)).toEqual(
      expect.arrayContaining(['1-Amal.png', '2-Badr.png']),
    );

    const other = await t.newAccount();
    expect((await other.delete(`/tickets/${ticket.guests[0].id}`)).status).toBe(403);
    expect(await codeOf(ask(other, event, undefined, { guests: named('A', 'B', 'C') }))).toBe(
      'too_many_guests',
    );
    expect((await ask(other, event, undefined, { guests: named(' ') })).body.message).toBe(
      'Give each guest’s name.',
    );
  });

  test('they stay in the order in which they were named', async () => {
    const event = await addEvent(admin, { guestsPerHolder: 5 });
    const holder = await t.newAccount();
    const names = ['Zain', 'Amal', 'Noor', 'Badr', 'Huda'];
    await ask(holder, event, undefined, { guests: named(...names) });
    expect((await ticketsOf(holder))[0].guests.map(({ holderName }) => holderName)).toEqual(names);
  });

  test('one who is checked in keeps the holder from cancelling, and loses their name with the account', async () => {
    const { event, holder, ticket } = await party();
    await admin.post('/tickets/scan', { qrId: ticket.guests[0].code });
    expect(await codeOf(holder.delete(`/tickets/${ticket.id}`))).toBe('guest_admitted');

    await admin.delete(`/user/${holder.id}`);
    expect(await seatsLeft(t, event)).toBe(9);
    const stored = await t.site.db.read
      .selectFrom('tickets')
      .select('holderName')
      .where('eventId', '=', event.id)
      .execute();
    expect(stored).toEqual(Array(3).fill({ holderName: 'Deleted user' }));
  });
});
