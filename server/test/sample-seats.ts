import { addEvent } from './sample-events';
import type { Account } from './test-site';

type Event = { id: string };

/** An event whose types are free and named as their ids, unless they say otherwise. */
export const addTypedEvent = (admin: Account, types: Record<string, object>, fields = {}) =>
  addEvent(admin, { ticketTypes: JSON.stringify(typeForms(types)), ...fields });

export const typeForms = (types: Record<string, object>) =>
  Object.entries(types).map(([id, type]) => ({ id, name: id, price: 0, ...type }));

export const named = (...names: string[]) => names.map((name) => ({ name }));

/** Registers or applies, with more `ticketData`. */
export const ask = (account: Account, { id }: Event, ticketTypeId?: string, more = {}) =>
  account.post('/tickets/createTicket', {
    ticketData: { eventData: { eventId: id }, ticketTypeId, ...more },
  });

export const waitFor = (account: Account, { id }: Event, ticketTypeId?: string, more = {}) =>
  account.post(`/events/${id}/waitlist`, { ticketTypeId, ...more });
