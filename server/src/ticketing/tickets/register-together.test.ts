import { addEvent, seatsLeft } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';
import { deleteUser } from '../../accounts/users/delete-user';
import { COMMAND_LINE } from '../../core/journal/named';
import { PERSONAL_DATA } from '../../floors';
import { register } from './register';

const t = useTestSite();

const outcomeOf = (registering: Promise<{ holderName: string }>) =>
  registering.then(
    ({ holderName }) => holderName,
    ({ message }) => message,
  );

test('those who share a commit are each judged in their turn, and a refusal costs no seat', async () => {
  const questions = JSON.stringify([{ id: 'team', label: 'Team', kind: 'text', required: true }]);
  const event = await addEvent(await t.newAccount('admin'), { capacity: 2, questions });
  const answers = { [event.questions[0].id]: 'Sample team' };
  const named = (name: string, role = 'user' as const) => t.newAccount(role, { name });
  const [a, b, c, scanner] = [
    await named('A'),
    await named('B'),
    await named('C'),
    await named('S', 'scanner'),
  ];
  const write = jest.spyOn(t.site.db, 'write');

  const outcomes = await Promise.all(
    [
      register(t.site, b.id, event.id),
      register(t.site, scanner.id, event.id, { answers }),
      register(t.site, 'nobody', event.id, { answers }),
      register(t.site, a.id, event.id, { answers }),
      register(t.site, a.id, event.id, { answers }),
      register(t.site, b.id, event.id, { answers }),
      register(t.site, c.id, event.id, { answers }),
    ].map(outcomeOf),
  );
  expect(write).toHaveBeenCalledTimes(1);
  write.mockRestore();

  expect(outcomes).toEqual([
    expect.stringMatching(/^Team: /),
    'Scanners cannot register for events.',
    'This account no longer exists.',
    'A',
    'You are already registered for this event.',
    'B',
    'This event is closed: it is full.',
  ]);
  expect(await seatsLeft(t, event)).toBe(0);
  expect(await t.deliverMail()).toHaveLength(2);
});

test('the new ticket is answered exactly as My Tickets later lists it', async () => {
  const admin = await t.newAccount('admin');
  const online = { eventType: 'online', meetingLink: 'https://meet.example.edu/a', price: 1.25 };
  const ticketData = { eventData: { eventId: (await addEvent(admin, online)).id } };
  const { body } = await admin.post('/tickets/createTicket', { ticketData });
  expect((await admin.get(`/tickets/userTickets/${admin.id}/1/all`)).body).toEqual([body.data]);
});

test('a crowd with an admin in it does not deadlock with the deletion of its members', async () => {
  const students = await t.newAccounts(30);
  const admin = await t.newAccount('admin');
  for (let round = 0; round < 10; round++) {
    const event = await addEvent(admin, { capacity: 50 });
    const leaving = students.splice(0, 3);
    const [outcomes] = await Promise.all([
      Promise.all([...leaving, admin].map(({ id }) => outcomeOf(register(t.site, id, event.id)))),
      ...leaving.map(({ id }) =>
        deleteUser(t.site, id, { by: COMMAND_LINE, personalData: PERSONAL_DATA }),
      ),
    ]);
    expect(outcomes.at(-1)).toBe(admin.name);
    expect(await seatsLeft(t, event)).toBe(49);
  }
});
