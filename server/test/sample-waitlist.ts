import type { Account } from './test-site';

type Event = { id: string };

export const join = (account: Account, { id }: Event, answers?: object) =>
  account.post(`/events/${id}/waitlist`, answers && { answers });

export const leave = (account: Account, { id }: Event) => account.delete(`/events/${id}/waitlist`);

export const statusOf = async (account: Account, { id }: Event) =>
  (await account.get(`/tickets/checkTicketStatus/${account.id}/${id}`)).body;

/** For each person: 'ticket', their position in line, or 'out'. */
export const standings = (people: Account[], event: Event) =>
  Promise.all(
    people.map(async (person) => {
      const { isPurchased, waitlistPosition } = await statusOf(person, event);
      return isPurchased ? 'ticket' : (waitlistPosition ?? 'out');
    }),
  );
