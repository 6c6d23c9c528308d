import type { Ticket } from '@foyer-club/shared';

export type TicketSession = NonNullable<Ticket['eventData']['sessions']>[number];

/** The first session to which a ticket can still be admitted. */
export const nextSessionOf = ({ eventData }: Ticket, now: number): TicketSession | undefined =>
  eventData.sessions?.find(({ admitted, endDate }) => !admitted && Date.parse(endDate) > now);
