import { FIRST_TICKET_TYPE, foldForSearch, type Audience } from '@foyer-club/shared/internal/rules';
import { availableSeats, registrationStateOf, type RegistrationState } from './registration-state';
import type { EventRow } from './tables';

export interface TicketType {
  id: string;
  /** Empty for the one type of an event that was given none. */
  name: string;
  /** In the event's currency. */
  priceMinor: number;
  quota?: number;
  /** When it is on sale, within the event's own registration times. */
  opensAt?: number;
  closesAt?: number;
  /** Narrows the event's. */
  audience?: Audience;
  needsApproval?: boolean;
  /** Hides the type from whoever does not give it. */
  code?: string;
}

/** An event's types, of which there is always one. */
export function ticketTypesOf(event: Pick<EventRow, 'ticketTypes' | 'priceMinor'>): TicketType[] {
  const stored = JSON.parse(event.ticketTypes) as TicketType[];
  return stored.length > 0
    ? stored
    : [{ id: FIRST_TICKET_TYPE, name: '', priceMinor: event.priceMinor }];
}

/** How many valid tickets a type has. */
export function issuedOf(event: Pick<EventRow, 'issued' | 'issuedByType'>, typeId: string): number {
  const counts = JSON.parse(event.issuedByType) as Record<string, number>;
  if (typeId !== FIRST_TICKET_TYPE) return counts[typeId] ?? 0;
  return Object.values(counts).reduce((left, count) => left - count, event.issued);
}

/** How many more tickets of a type fit both its quota and the event. */
export function roomIn(event: EventRow, { id, quota = Infinity }: TicketType): number {
  return Math.max(0, Math.min(availableSeats(event), quota - issuedOf(event, id)));
}

/** Whether a type can be had now, by its own times and quota and by its event's. */
export function stateOfType(event: EventRow, type: TicketType, now: number): RegistrationState {
  const ofEvent = registrationStateOf(event, now);
  if (ofEvent === 'ended' || (type.closesAt ?? Infinity) <= now) return 'ended';
  if (ofEvent === 'notYet' || (type.opensAt ?? -Infinity) > now) return 'notYet';
  return roomIn(event, type) > 0 ? 'open' : 'full';
}

/** An event's state as visitors are told it: with seats left, it is that of its most hopeful type. */
export function stateOnShow(event: EventRow, now: number): RegistrationState {
  const ofEvent = registrationStateOf(event, now);
  if (ofEvent !== 'open') return ofEvent;
  const states = ticketTypesOf(event).map((type) => stateOfType(event, type, now));
  return (['open', 'notYet', 'full'] as const).find((state) => states.includes(state)) ?? 'ended';
}

/** The lowest price that needs no code, among the types that can still be had if there are any. */
export function priceOnShow(event: EventRow, now: number): number {
  const types = ticketTypesOf(event);
  const shown = types.filter(({ code }) => !code);
  const toBeHad = shown.filter((type) =>
    ['open', 'notYet'].includes(stateOfType(event, type, now)),
  );
  const counted = [toBeHad, shown].find(({ length }) => length > 0) ?? types;
  return Math.min(...counted.map(({ priceMinor }) => priceMinor));
}

const foldCode = (code: string): string => foldForSearch(code).replace(/\s/g, '');

/** The hidden types that a code opens, whatever its letter case and spaces. */
export function typesOpenedBy(
  event: Pick<EventRow, 'ticketTypes' | 'priceMinor'>,
  code = '',
): TicketType[] {
  const given = foldCode(code);
  return ticketTypesOf(event).filter((type) => given && type.code && foldCode(type.code) === given);
}
