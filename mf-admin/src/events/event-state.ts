import type { ClubEvent } from '@foyer-club/shared';

export const ticketsIssued = ({ capacity, availableTickets, heldBack = 0 }: ClubEvent): number =>
  capacity - availableTickets - heldBack;

/** Whether a seat that comes free goes to somebody on the waitlist. */
export const servesWaitlist = (event: ClubEvent): boolean =>
  event.waiting > 0 && !event.waitlistClosed;

/** The currency of a new price: the club's, until the event has tickets. */
export const currencyFor = (event: ClubEvent, clubCurrency: string): string =>
  ticketsIssued(event) === 0 ? clubCurrency : event.currency;
