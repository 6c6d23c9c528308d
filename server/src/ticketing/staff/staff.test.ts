import { addEvent, eventForm, getTicket } from '../../../test/sample-events';
import { newHost, newStaff } from '../../../test/sample-staff';
import { useTestSite } from '../../../test/test-site';
import { findSessionRules } from '../../accounts/auth/session-rules';
import { DAY } from '../../core/durations';

const t = useTestSite({}, { perTest: true });
let admin, event, other, host, staffPath;

beforeEach(async () => {
  admin = await t.newAccount('admin');
  event = await addEvent(admin, { title: 'Café night' });
  other = await addEvent(admin, { title: 'Other talk' });
  host = await newHost(t, event);
  staffPath = `/events/${event.id}/staff`;
});

const titlesAt = async (caller, path) =>
  (await caller.get(path)).body.data.map(({ title }) => title);

describe('the team', () => {
  test('a duty holds from the next request, is mailed once, and ends at once', async () => {
    const person = await t.newAccount();
    const reach = async () => [
      (await person.get(`/door/${event.id}/list`)).status,
      (await person.get(`/events/${event.id}/attendees`)).status,
    ];
    await host.put(`${staffPath}/${person.id}`, { role: 'door' });
    await host.put(`${staffPath}/${person.id}`, { role: 'door' });
    expect(await reach()).toEqual([200, 403]);
    expect(await t.deliverMail(person.email)).toMatchObject([
      { subject: 'You are door staff at Café night' },
    ]);
    await host.put(`${staffPath}/${person.id}`, { role: 'host' });
    expect(await reach()).toEqual([200, 200]);

    expect((await host.delete(`${staffPath}/${person.id}`)).status).toBe(200);
    expect(await reach()).toEqual([403, 403]);
    expect(await t.deliverMail(person.email)).toEqual([]);
  });

  test('a new address gets an account and an invitation', async () => {
    await host.post(staffPath, { email: ' New@Example.edu', role: 'host' });
    const [mail] = await t.deliverMail('new@example.edu');
    expect(mail.text).toContain(`/manage/events/${event.id}`);
    expect(mail.text).toContain('It needs no password');
    expect((await admin.get('/user/all/1?q=new@example')).body).toMatchObject([{ role: 'user' }]);
  });

  test('adding somebody tells a host nothing new about them', async () => {
    const [typed, picked, lookedUp] = await t.newAccounts(3);
    await host.post(staffPath, { email: typed.email, role: 'door' });
    await admin.put(`${staffPath}/${picked.id}`, { role: 'door' });
    await host.post(staffPath, { email: lookedUp.email, role: 'door' });
    await host.delete(`${staffPath}/${lookedUp.id}`);
    await host.put(`${staffPath}/${lookedUp.id}`, { role: 'door' });
    await admin.put(`/user/${typed.id}`, { email: 'moved@example.edu' });
    expect((await host.get(staffPath)).body.data).toEqual(
      expect.arrayContaining([
        { userId: typed.id, role: 'door', email: typed.email },
        { userId: picked.id, role: 'door', name: picked.name },
        { userId: lookedUp.id, role: 'door', name: 'Name not shown' },
      ]),
    );
  });

  test('a host is refused an outside address alike, with an account or without', async () => {
    await t.newAccount('user', { email: 'known@example.com' });
    await admin.put('/club', { allowedEmailDomains: ['example.edu'] });
    const add = (by, email) => by.post(staffPath, { email, role: 'door' });
    const { body } = await add(host, 'unknown@example.com');
    expect(body.code).toBe('email_domain_not_allowed');
    expect((await add(host, 'known@example.com')).body).toEqual(body);
    expect((await add(admin, 'known@example.com')).status).toBe(200);
  });

  test('an event’s hosts together can have 100 mails a day sent, and fill 50 places', async () => {
    const [hosts, { id }] = [[host, await newHost(t, event)], await t.newAccount()];
    const statuses = [];
    for (let turn = 0; turn <= 100; turn++) {
      const role = turn % 2 ? 'host' : 'door';
      statuses.push((await hosts[turn % 2].put(`${staffPath}/${id}`, { role })).status);
    }
    expect(statuses).toEqual([...Array(100).fill(200), 429]);

    for (let size = 3; size < 50; size++) await newStaff(t, 'door', event);
    const { body } = await admin.post(staffPath, { email: 'late@example.edu', role: 'door' });
    expect(body.code).toBe('team_full');
  });

  test('a duty outlasts a new role, is in the data download, and goes with the account', async () => {
    await admin.put(`/user/${host.id}`, { role: 'scanner' });
    expect((await host.get(staffPath)).body.data).toHaveLength(1);
    expect((await host.get(`/user/${host.id}/data`)).body.eventDuties).toMatchObject([
      { event: 'Café night', duty: 'host' },
    ]);
    await admin.delete(`/user/${host.id}`);
    expect((await admin.get(staffPath)).body.data).toEqual([]);
  });

  test('an admin is warned that door staff may have unsent scans, before a deletion only', async () => {
    const { id } = await newStaff(t, 'door', event);
    const foresee = async (to) => (await admin.get(`/user/${id}/consequences?to=${to}`)).body.door;
    expect(await foresee('deleted')).toEqual({ lastScanAt: null });
    expect(await foresee('member')).toBeFalsy();
  });

  test('the session drops a door that is over, and a deleted event', async () => {
    const door = await newStaff(t, 'door', event);
    expect(await findSessionRules(t.site, door)).toContain('door:scan');
    t.clock.set(Date.parse(event.endDate) + DAY);
    expect(await findSessionRules(t.site, door)).not.toContain('door:scan');

    expect(await findSessionRules(t.site, host)).toContain('event:manage');
    await host.delete(`/events/delete/${event.id}`);
    expect(await findSessionRules(t.site, host)).not.toContain('event:manage');
    for (const path of [staffPath, `/events/${event.id}/attendees`, `/door/${event.id}/list`])
      expect((await host.get(path)).status).toBe(404);
  });
});

test('whom an admin lets create events hosts those, and copies no other’s draft', async () => {
  const person = await t.newAccount();
  const allow = (by, mayCreateEvents) => by.put(`/user/${person.id}`, { mayCreateEvents });
  expect((await allow(person, true)).body.success).toBe(false);
  expect((await allow(admin, true)).body.data.mayCreateEvents).toBe(true);
  expect(await titlesAt(person, '/events/mine')).toEqual([]);

  await addEvent(person, { title: 'Own' });
  await admin.put(`/events/update/${other.id}`, { visibility: 'draft' });
  const copying = await person.post('/events', await eventForm({ coverFrom: other.id }));
  expect(copying.body.code).toBe('cover_gone');

  await allow(admin, false);
  expect((await person.post('/events', await eventForm())).status).toBe(403);
  expect(await titlesAt(person, '/events/mine')).toEqual(['Own']);
});

test('My Events has one’s own, past ones too, and an admin’s has all', async () => {
  t.clock.set('2028-01-01');
  expect(await titlesAt(host, '/events/mine')).toEqual(['Café night']);
  expect(await titlesAt(host, '/events/mine?q=talk')).toEqual([]);
  expect(await titlesAt(admin, '/events/mine')).toHaveLength(2);
  expect(await titlesAt(admin, '/events/mine?q=HALL+night')).toEqual(['Café night']);
});

describe('door staff', () => {
  let door, foreign;
  beforeEach(async () => {
    door = await newStaff(t, 'door', event);
    foreign = await getTicket(t, await t.newAccount('user', { name: 'Stranger' }), other);
  });

  test('are offered only their own door', async () => {
    expect(await titlesAt(door, '/events/getEventsForScanner')).toEqual(['Café night']);
  });

  test.each([undefined, 'admitted', 'alreadyUsed'])(
    'learn nothing of another event’s ticket, and leave it unused (door’s verdict: %s)',
    async (doorVerdict) => {
      for (const named of [{ qrId: foreign.code }, { ticketId: foreign.id }]) {
        const { body } = await door.post('/tickets/scan', {
          ...named,
          eventId: event.id,
          doorVerdict,
        });
        expect(body.verdict).toBe(doorVerdict === 'alreadyUsed' ? doorVerdict : 'wrongEvent');
        expect(JSON.stringify(body)).not.toMatch(/Stranger|Other talk/);
      }
      const { body } = await host.get(`/door/${event.id}/attendance`);
      expect(JSON.stringify(body)).not.toContain('Stranger');
      expect((await admin.post('/tickets/scan', { qrId: foreign.code })).body.verdict).toBe(
        'admitted',
      );
    },
  );

  test('cannot repeat another door’s scan to read its answer', async () => {
    await admin.post('/tickets/scan', { qrId: foreign.code, scanId: 'theirs' });
    const repeat = { qrId: 'anything', eventId: event.id, scanId: 'theirs' };
    expect((await door.post('/tickets/scan', repeat)).status).toBe(403);
  });
});
