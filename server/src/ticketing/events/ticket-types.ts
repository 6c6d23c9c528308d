import { FIRST_TICKET_TYPE, type Audience } from '@foyer-club/shared/internal/rules';
import { availableSeats } from './registration-state';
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
