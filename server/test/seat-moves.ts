import { Refusal } from '../src/core/refusal';
import { issueWalkIn } from '../src/ticketing/tickets/walk-in';
import { ask, named, typeForms, waitFor } from './sample-seats';
import { leave, statusOf } from './sample-waitlist';
import type { SeatModel, TypeRules } from './seat-model';
import type { Account, TestSite } from './test-site';

/** `n` is a person or a number. Without a `type`, the server chooses or the first is meant. */
export type Draw = { n: number; type?: string; guests: number };

/** The server's reply, and whether the model allows the move. */
type Move = (draw: Draw) => Promise<[{ status: number }, boolean]>;

interface Table {
  admin: Account;
  people: Account[];
  event: { id: string; date: string };
  model: SeatModel;
}

export const validTickets = ({ site }: TestSite, event: { id: string }) =>
  site.db.read
    .selectFrom('tickets')
    .select(['id', 'userId', 'ticketTypeId', 'guestOf'])
    .where('eventId', '=', event.id)
    .where('voidedAt', 'is', null)
    .execute();

/** The values of `n` with which a move is likely to matter. Drawn blindly, most would be refused. */
export function likelyValues(model: SeatModel, move: string, people: number): number[] {
  const { seats, line, applications } = model;
  const among = (...moves: string[]) => moves.includes(move);
  if (among('register', 'join', 'apply')) {
    const isBusy = (n: number) => model.seatOf(n) ?? model.placeOf(n) ?? model.applicationOf(n);
    return [...Array(people).keys()].filter((n) => !isBusy(n));
  }
  if (among('capacity')) return [Math.max(seats.length - 1, 0), seats.length];
  if (among('cancel', 'addGuest', 'deleteAccount')) return seats.flatMap((s) => s.person ?? []);
  if (among('removeGuest')) return seats.flatMap(({ guestOf }) => guestOf ?? []);
  if (among('leave', 'remove', 'seatWaiter')) return line.map(({ person }) => person);
  return among('approve', 'decline', 'withdraw') ? applications.map(({ person }) => person) : [];
}

/** Everything that can happen to an event's seats, done to both the server and the model. */
export function seatMoves(t: TestSite, { admin, people, event, model }: Table) {
  const edit = (changes: object) => admin.put(`/events/update/${event.id}`, changes);
  const ticketOf = async (n: number) => (await statusOf(people[n], event)).ticketId;
  const holderOrHost = (n: number) => (n % 2 ? admin : people[n]);

  const walkIn = (more: object) =>
    t.site.db
      .write((trx) => issueWalkIn(trx, t.site, event.id, { name: 'Sample Guest', ...more }))
      .then(
        () => ({ status: 201 }),
        (error) => (error instanceof Refusal ? error : Promise.reject(error)),
      );

  async function editType(type: string, changes: TypeRules): ReturnType<Move> {
    const rules = { ...model.types[type], ...changes };
    const ticketTypes = typeForms({ ...model.types, [type]: rules });
    return [await edit({ ticketTypes }), model.setType(type, rules)];
  }

  async function applicationIds(chosen: number[]) {
    const userIds = chosen.map((n) => people[n].id);
    const rows = await t.site.db.read
      .selectFrom('applications')
      .select('id')
      .where('eventId', '=', event.id)
      .where('userId', 'in', userIds)
      .execute();
    return [...rows.map(({ id }) => id), 'withdrawn'];
  }

  async function decide(decision: 'approve' | 'decline', n: number): ReturnType<Move> {
    const chosen = [0, 1, 2].map((step) => (n + step) % people.length);
    const body = { decision, ids: await applicationIds(chosen) };
    const reply = await admin.post(`/events/${event.id}/applications/decide`, body);
    return [reply, model[decision](chosen)];
  }

  const register: Move = async ({ n, type, guests }) => [
    await ask(people[n], event, type, { guests: named(...Array(guests).fill('Sample Guest')) }),
    model.register(n, guests, type),
  ];

  return {
    register,
    apply: (draw) => register({ ...draw, type: 'picked' }),
    join: async ({ n, type }) => [await waitFor(people[n], event, type), model.join(n, type)],
    leave: async ({ n }) => [await leave(people[n], event), !model.seatOf(n) && model.leave(n)],
    remove: async ({ n }) => [
      await admin.delete(`/events/${event.id}/waitlist/${people[n].id}`),
      model.remove(n),
    ],
    cancel: async ({ n }) => [
      await holderOrHost(n).delete(`/tickets/${await ticketOf(n)}`),
      model.cancel(n),
    ],
    seatWaiter: async ({ n }) => [
      await walkIn({ waitingUserId: people[n].id }),
      model.seatWaiter(n),
    ],
    walkIn: async ({ type = 'general' }) => [
      await walkIn({ ticketTypeId: type }),
      model.walkIn(type),
    ],
    approve: ({ n }) => decide('approve', n),
    decline: ({ n }) => decide('decline', n),
    withdraw: async ({ n }) => [
      await people[n].delete(`/applications/${(await applicationIds([n]))[0]}`),
      model.withdraw(n),
    ],
    addGuest: async ({ n }) => [
      await holderOrHost(n).post(`/tickets/${await ticketOf(n)}/guests`, {
        guests: named('Sample Guest'),
      }),
      model.addGuest(n, holderOrHost(n) === admin),
    ],
    async removeGuest({ n }) {
      const ticketId = await ticketOf(n);
      const guest = (await validTickets(t, event)).find(({ guestOf }) => guestOf === ticketId);
      return [await holderOrHost(n).delete(`/tickets/${guest?.id}`), model.removeGuest(n)];
    },
    capacity: async ({ n }) => [await edit({ capacity: n + 1 }), model.setCapacity(n + 1)],
    available: async ({ n }) => [
      await edit({ availableTickets: n % 2 }),
      model.setAvailable(n % 2),
    ],
    quota: ({ n, type = 'general' }) => editType(type, { quota: (n % 4) + 1 }),
    approval: ({ type = 'picked' }) =>
      editType(type, { needsApproval: !model.types[type].needsApproval }),
    async deleteAccount({ n }) {
      const reply = await admin.delete(`/user/${people[n].id}`);
      people[n] = await t.newAccount();
      return [reply, model.deleteAccount(n)];
    },
    async startOrPostpone() {
      model.started = !model.started;
      const date = model.started ? new Date(t.clock.now()).toISOString() : event.date;
      return [await edit({ date }), true];
    },
    async closeOrReopen() {
      model.ended = !model.ended;
      return [await edit({ registrationClosesAt: model.ended ? '2027-01-01T00:00' : '' }), true];
    },
  } satisfies Record<string, Move>;
}
