import fc from 'fast-check';
import { addEvent, getTicket, register } from '../../../test/sample-events';
import { join, leave, standings, statusOf } from '../../../test/sample-waitlist';
import { SeatModel } from '../../../test/seat-model';
import { useTestSite } from '../../../test/test-site';
import { Refusal } from '../../core/refusal';
import { issueWalkIn } from '../tickets/walk-in';

const t = useTestSite();
const PEOPLE = 6;

const times = (count, move) => Array(count).fill(move);
const moves = fc.array(
  fc.record({
    move: fc.constantFrom(
      ...times(4, 'register'),
      ...times(8, 'join'),
      ...times(4, 'cancel'),
      ...times(2, 'capacity'),
      ...times(2, 'available'),
      ...['leave', 'walkIn', 'deleteAccount', 'closeOrReopen'],
      ...['remove', 'seatWaiter', 'startOrPostpone'],
    ),
    n: fc.noBias(fc.nat(PEOPLE - 1)),
  }),
  { minLength: 25, maxLength: 35 },
);

const validTickets = (event) =>
  t.site.db.read
    .selectFrom('tickets')
    .select('userId')
    .where('eventId', '=', event.id)
    .where('voidedAt', 'is', null)
    .execute();

const walkIn = (event, more = {}) =>
  t.site.db
    .write((trx) => issueWalkIn(trx, t.site, event.id, { name: 'Sample Guest', ...more }))
    .then(
      () => ({ status: 201 }),
      (error) => (error instanceof Refusal ? error : Promise.reject(error)),
    );

test('no run of moves oversells, skips the line or leaves a seat empty while somebody waits', async () => {
  const admin = await t.newAccount('admin');
  const servedBy = new Set();

  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 2 }),
    moves,
    async (capacity, run) => {
      const event = await addEvent(admin, { capacity });
      const people = await t.newAccounts(PEOPLE);
      const model = new SeatModel(capacity);
      const edit = (changes) => admin.put(`/events/update/${event.id}`, changes);

      // Each gives the server's reply, and whether the model allows the move.
      const play = {
        register: async (n) => [await register(people[n], event), model.register(n)],
        join: async (n) => [await join(people[n], event), model.join(n)],
        leave: async (n) => [await leave(people[n], event), !model.holds(n) && model.leave(n)],
        remove: async (n) => [
          await admin.delete(`/events/${event.id}/waitlist/${people[n].id}`),
          model.remove(n),
        ],
        seatWaiter: async (n) => [
          await walkIn(event, { waitingUserId: people[n].id }),
          model.seatWaiter(n),
        ],
        walkIn: async () => [await walkIn(event), model.walkIn()],
        capacity: async (n) => [await edit({ capacity: n + 1 }), model.setCapacity(n + 1)],
        available: async (n) => [
          await edit({ availableTickets: n % 2 }),
          model.setAvailable(n % 2),
        ],
        async cancel(n) {
          const { ticketId } = await statusOf(people[n], event);
          return [
            await (n % 2 ? admin : people[n]).delete(`/tickets/${ticketId}`),
            model.cancel(n),
          ];
        },
        async deleteAccount(n) {
          const reply = await admin.delete(`/user/${people[n].id}`);
          people[n] = await t.newAccount();
          model.cancel(n);
          return [reply, model.leave(n)];
        },
        async startOrPostpone() {
          model.started = !model.started;
          const date = model.started ? new Date(t.clock.now()).toISOString() : event.date;
          return [await edit({ date }), true];
        },
        async closeOrReopen() {
          model.ended = !model.ended;
          return [
            await edit({ registrationClosesAt: model.ended ? '2027-01-01T00:00' : '' }),
            true,
          ];
        },
      };

      for (const { move, n } of run) {
        const [{ status }, allowed] = await play[move](n);
        expect(allowed ? [200, 201] : [400, 404, 409]).toContain(status);
        const waited = model.line.length;
        model.serveLine();
        if (model.line.length < waited) servedBy.add(move);

        const shown = (await t.visitor.get(`/events/${event.id}`)).body.data;
        const holders = (await validTickets(event)).map(({ userId }) => userId);
        expect(holders.length).toBeLessThanOrEqual(shown.capacity);
        if (model.isLineOpen) expect(Math.min(shown.availableTickets, shown.waiting)).toBe(0);
        expect(shown).toMatchObject({
          availableTickets: model.available,
          waiting: model.line.length,
        });
        expect(holders.sort()).toEqual(
          model.seats.map((seat) => ('person' in seat ? people[seat.person].id : null)).sort(),
        );
      }
      expect(await standings(people, event)).toEqual(
        people.map((_, n) => (model.holds(n) ? 'ticket' : model.line.indexOf(n) + 1 || 'out')),
      );
    },
  );

  await fc.assert(property, { seed: 6, numRuns: 25, endOnFailure: true });
  // The seed must reach every way in which a seat comes back.
  expect(servedBy).toEqual(
    new Set([
      'cancel',
      'capacity',
      'available',
      'deleteAccount',
      'closeOrReopen',
      'startOrPostpone',
    ]),
  );
}, 120_000);

test('in a burst at two events, freed seats go down the line and latecomers get none', async () => {
  const admin = await t.newAccount('admin');
  const events = [await addEvent(admin, { capacity: 8 }), await addEvent(admin, { capacity: 8 })];
  const holders = await t.newAccounts(8);
  const line = await t.newAccounts(18);
  const latecomers = await t.newAccounts(6);
  const tickets = [];
  for (const event of events) {
    for (const [n, holder] of holders.entries()) {
      const ticket = await getTicket(t, holder, event);
      if (n >= 4) tickets.push({ holder, ticket });
    }
    for (const person of line) await join(person, event);
  }
  // These are deleted or renamed just as their turn comes.
  const [deleted, renamed, staying] = [line.slice(0, 4), line.slice(4, 7), line.slice(4)];
  const change = (person) =>
    admin.put(`/user/${person.id}`, { name: 'Renamed', email: `new-${person.email}` });

  const replies = await Promise.all(
    holders.flatMap((_, n) => [
      tickets[n].holder.delete(`/tickets/${tickets[n].ticket.id}`),
      ...(n < 4 ? [deleted[n], holders[n]].map(({ id }) => admin.delete(`/user/${id}`)) : []),
      ...(n < 3 ? [change(renamed[n])] : []),
      ...(n < 2 ? [admin.put(`/events/update/${events[n].id}`, { capacity: 10 })] : []),
      ...(n < 6 ? events.map((event) => register(latecomers[n], event)) : []),
      ...(n < 6 ? events.map((event) => join(latecomers[n], event)) : []),
    ]),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 201, 400]));

  for (const event of events) {
    expect(await standings(staying, event)).toEqual([...times(10, 'ticket'), 1, 2, 3, 4]);
    expect(new Set(await standings(latecomers, event))).toEqual(new Set([5, 6, 7, 8, 9, 10]));
    expect(await validTickets(event)).toHaveLength(10);
    expect((await t.visitor.get(`/events/${event.id}`)).body.data).toMatchObject({
      availableTickets: 0,
      waiting: 10,
    });
  }
}, 60_000);
