import fc from 'fast-check';
import { addEvent, getTicket, register } from '../../../test/sample-events';
import { addTypedEvent } from '../../../test/sample-seats';
import { join, standings, statusOf } from '../../../test/sample-waitlist';
import { SeatModel, type TypeRules } from '../../../test/seat-model';
import { likelyValues, seatMoves, validTickets } from '../../../test/seat-moves';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();

const times = (count, move) => Array(count).fill(move);
const oneOf = <Value>(values: Value[]) => fc.noBias(fc.constantFrom(...values));

const PLAIN_MOVES = [
  ...times(4, 'register'),
  ...times(8, 'join'),
  ...times(4, 'cancel'),
  ...times(2, 'capacity'),
  ...times(2, 'available'),
  ...['leave', 'walkIn', 'deleteAccount', 'closeOrReopen'],
  ...['remove', 'seatWaiter', 'startOrPostpone'],
];

const TYPED_MOVES = [
  ...PLAIN_MOVES,
  ...times(4, ['register', 'join', 'apply']).flat(),
  ...times(2, ['approve', 'addGuest', 'removeGuest', 'quota', 'approval']).flat(),
  ...['decline', 'withdraw', 'removeGuest'],
];

interface Shape {
  moves: string[];
  /** Without any, the event has only its unnamed type, and no guests. */
  types?: Record<string, TypeRules>;
  capacities: number[];
  people: number;
  length: number;
}

async function checkSeats(event, people: Account[], model: SeatModel) {
  const shown = (await t.visitor.get(`/events/${event.id}`)).body.data;
  const tickets = await validTickets(t, event);
  expect(tickets.length).toBeLessThanOrEqual(shown.capacity);
  for (const [type, { quota = Infinity }] of Object.entries(model.types)) {
    const issued = tickets.filter(({ ticketTypeId }) => ticketTypeId === type).length;
    expect(issued).toBeLessThanOrEqual(quota);
    if (model.isLineOpen && model.line.some((place) => place.type === type)) {
      expect(Math.min(shown.availableTickets, quota - issued)).toBe(0);
    }
  }
  expect(shown).toMatchObject({ availableTickets: model.available, waiting: model.line.length });

  const personOf = (userId) => people.findIndex(({ id }) => id === userId);
  const holderOf = (guestOf) => personOf(tickets.find(({ id }) => id === guestOf)?.userId);
  expect(
    tickets.map((one) => [one.ticketTypeId, personOf(one.userId), holderOf(one.guestOf)]).sort(),
  ).toEqual(
    model.seats.map(({ type, person = -1, guestOf = -1 }) => [type, person, guestOf]).sort(),
  );
}

async function checkPeople(event, people: Account[], model: SeatModel) {
  expect(await standings(people, event)).toEqual(people.map((_, n) => model.standing(n)));
  for (const [n, person] of people.entries()) {
    if (model.seatOf(n)) continue;
    const { application } = await statusOf(person, event);
    expect(application?.status).toBe(model.applicationOf(n)?.status);
  }
  const { viaSite } = await t.site.db.read
    .selectFrom('events')
    .select('viaSite')
    .where('id', '=', event.id)
    .executeTakeFirstOrThrow();
  expect(viaSite).toBe(model.registered);
}

/** Gives the moves that were ever allowed, and those after which the line moved. */
async function playRuns({ types, ...shape }: Shape, runs: { seed: number; numRuns: number }) {
  const admin = await t.newAccount('admin');
  const [allowedOnce, servedBy] = [new Set(), new Set()];
  const draw = fc.record({
    move: oneOf(shape.moves),
    n: fc.noBias(fc.nat(shape.people - 1)),
    isAimed: oneOf([true, true, false]),
    reopens: oneOf([true, false, false, false]),
    type: oneOf([undefined, ...Object.keys(types ?? {})]),
    guests: oneOf(types ? [0, 0, 1, 1, 2] : [0]),
  });
  const draws = fc.array(draw, { minLength: shape.length, maxLength: shape.length });

  const property = fc.asyncProperty(oneOf(shape.capacities), draws, async (capacity, run) => {
    const guestsPerHolder = types ? 2 : 0;
    const event = await (types
      ? addTypedEvent(admin, types, { capacity, guestsPerHolder })
      : addEvent(admin, { capacity }));
    const people = await t.newAccounts(shape.people);
    const model = new SeatModel(capacity, types ?? { general: {} }, guestsPerHolder);
    const play = seatMoves(t, { admin, people, event, model });

    for (const [step, { n, isAimed, reopens, ...drawn }] of run.entries()) {
      // A run begins with a rush, and its line is seldom closed for long.
      const rush = step < shape.people && (step < shape.people / 2 ? 'register' : 'join');
      const reopening = model.ended ? 'closeOrReopen' : model.started && 'startOrPostpone';
      const move = rush || (reopens && reopening) || drawn.move;
      const likely = isAimed ? likelyValues(model, move, people.length) : [];
      t.clock.advance(1);
      const [{ status }, allowed] = await play[move]({
        ...drawn,
        n: likely[n % likely.length] ?? n,
      });
      expect(allowed ? [200, 201, 202] : [400, 404, 409]).toContain(status);
      if (allowed) allowedOnce.add(move);
      if (model.serveLine() > 0) servedBy.add(move);
      await checkSeats(event, people, model);
    }
    await checkPeople(event, people, model);
  });
  await fc.assert(property, { ...runs, endOnFailure: true });
  return { allowedOnce, servedBy };
}

const SEATS_COME_BACK = ['cancel', 'capacity', 'available', 'deleteAccount'];

// Each seed must reach every move, and the ways in which a seat comes back.
describe('no run of moves oversells, skips the line or leaves a seat empty while somebody waits', () => {
  test('at a plain event', async () => {
    const shape = { moves: PLAIN_MOVES, capacities: [1, 2], people: 6, length: 30 };
    expect(await playRuns(shape, { seed: 169, numRuns: 12 })).toEqual({
      allowedOnce: new Set(PLAIN_MOVES),
      servedBy: new Set([...SEATS_COME_BACK, 'closeOrReopen', 'startOrPostpone']),
    });
  }, 120_000);

  test('with types, quotas, approval and guests', async () => {
    const types = {
      general: { quota: 3 },
      early: { quota: 1 },
      picked: { quota: 3, needsApproval: true },
    };
    const shape = { moves: TYPED_MOVES, types, capacities: [3, 4, 5, 6], people: 8, length: 50 };
    const { allowedOnce, servedBy } = await playRuns(shape, { seed: 24, numRuns: 16 });
    expect(allowedOnce).toEqual(new Set(TYPED_MOVES));
    expect([...servedBy]).toEqual(
      expect.arrayContaining([...SEATS_COME_BACK, 'quota', 'removeGuest', 'approval']),
    );
  }, 120_000);
});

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
    expect(await validTickets(t, event)).toHaveLength(10);
    expect((await t.visitor.get(`/events/${event.id}`)).body.data).toMatchObject({
      availableTickets: 0,
      waiting: 10,
    });
  }
}, 60_000);
