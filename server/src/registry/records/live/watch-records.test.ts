import type { Collections } from '@foyer-club/shared/internal/rules';
import { openDoor } from '../../../../test/sample-door';
import { publishData, SAMPLE_COLLECTIONS } from '../../../../test/sample-records';
import { newHost } from '../../../../test/sample-staff';
import { useTestSite } from '../../../../test/test-site';
import { watchAs } from '../../../../test/watch-live';
import { Round } from '../../../core/live/watchable';
import { watchRecords } from './watch-records';

const t = useTestSite({}, { perTest: true });

const { questions, votes } = SAMPLE_COLLECTIONS;
const collections = {
  questions: { ...questions, readWhen: { answered: true }, openWhen: 'open' },
  votes,
  notes: { fields: { event: { type: 'event' } }, read: ['attendee'], create: ['attendee'] },
} as const satisfies Collections;

async function setScene(declared = {}) {
  const admin = await t.newAccount('admin');
  const door = await openDoor(t, admin);
  const settings = { open: { type: 'boolean', label: 'Open', default: true } } as const;
  const module = await publishData(admin, { collections, settings, ...declared });
  const event = door.event.id;
  const at = (what: string, more = '') => module.path(`${what}?event=${event}${more}`);
  return { admin, door, module, event, at };
}

test('a hidden record reaches its owner and the hosts, and tells nobody else that anything happened', async () => {
  const { door, module, event, at } = await setScene();
  const [asker, other] = [(await door.newTicket()).holder, (await door.newTicket()).holder];
  const host = await newHost(t, door.event);
  const { app } = await t.startSecondServer();
  const paths = [at('questions', '&sort=-votes.count'), at('votes/counts'), at('votes')];
  const [own, hosts, others] = [
    await watchAs(app, asker, ...paths),
    await watchAs(app, host, ...paths),
    await watchAs(app, other, ...paths),
  ];

  const { id } = await module.add(asker, 'questions', { event, text: 'Why?' });
  for (const page of [own, hosts]) await page.until(() => expect(page.latest().total).toBe(1));
  await module.patch(host, 'questions', id, { answered: true });
  await others.until(() => expect(others.latest().data).toMatchObject([{ text: 'Why?' }]));
  const vote = await module.add(asker, 'votes', { event, question: id });
  await own.until(() => expect(own.latest(paths[2])).toEqual({ data: [vote], total: 1 }));
  await others.until(() =>
    expect(others.latest(paths[1]).data).toEqual([{ question: id, count: 1 }]),
  );
  expect(others.events.map(({ path }) => paths.indexOf(path))).toEqual([0, 1, 2, 0, 1]);
});

test('rights follow the door, the ticket, the settings and the switches', async () => {
  const { admin, door, module, event, at } = await setScene({ perEvent: true });
  const forEvent = `/events/${event}/modules/${module.name}`;
  const ticket = await door.newTicket();
  const paths = [at('notes'), at('questions/may'), `/data/${module.name}`];
  const page = await watchAs(t.app, ticket.holder, ...paths);
  const expectSeen = (...seen: unknown[]) =>
    page.until(() => expect(paths.map(page.latest)).toMatchObject(seen));
  const open = { settings: { open: true } };
  await expectSeen('module_off_for_event', 'module_off_for_event', open);

  await admin.put(forEvent);
  const scanId = crypto.randomUUID();
  await door.scan(admin, { qrId: ticket.code, scanId });
  await module.add(ticket.holder, 'notes', { event });
  await expectSeen({ total: 1 }, { create: true }, open);

  await door.undo(admin, scanId);
  await admin.put(`/platform/modules/${module.name}/settings`, { values: { open: false } });
  await expectSeen({ total: 0 }, { create: false }, { settings: { open: false } });

  await admin.put(`/platform/modules/${module.name}/settings`, { values: { open: true } });
  await admin.delete(`/tickets/${ticket.id}`);
  await expectSeen({ total: 0 }, { create: false, is: ['anyone', 'user'] }, open);

  await admin.put(`/platform/modules/${module.name}/enabled`, { enabled: false });
  await expectSeen('module_off', 'module_off', 'module_off');
});

test('a query that its GET would refuse is refused alike', async () => {
  const { admin, module, at } = await setScene();
  const paths = [
    at('questions', '&size=101'),
    at('questions', '&event=twice'),
    at('questions', '&colour=red'),
    at('questions', '&sort=constructor'),
    module.path('questions?event='),
    module.path('votes?event='),
    module.path('nothing'),
    module.path('questions', 'none'),
  ];
  const page = await watchAs(t.app, admin, ...paths);
  for (const path of paths) {
    const { status, body } = await admin.get(path);
    const failure = { status, code: body.code, message: body.message };
    expect(page.events).toContainEqual({ path, failure });
  }
});

test('holders with nothing of their own to hide share one reply', async () => {
  const { door, module, event, at } = await setScene();
  const holders = [];
  while (holders.length < 3) holders.push((await door.newTicket()).holder);
  await module.add(holders[2], 'questions', { event, text: 'Why?' });
  const round = new Round();
  const read = watchRecords(t.site, new URL(at('questions'), 'http://site'));
  const [first, second, asker] = await Promise.all(holders.map((holder) => read(round, holder)));
  expect(second).toBe(first);
  expect([first.total, asker.total]).toEqual([0, 1]);
});
