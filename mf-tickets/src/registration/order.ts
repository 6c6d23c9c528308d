import type { ClubEvent, EventTicketType } from '@foyer-club/shared';
import type { Answers } from '@foyer-club/shared/rules';

/** What somebody asks for. The simplest event needs none of it. */
export interface Order {
  type?: EventTicketType;
  /** The access code that opened `type`. */
  code?: string;
  guests?: { name: string }[];
  answers?: Answers;
}

/** The types that show without a code. An unnamed one counts only if it must be applied for. */
export const shownTypes = ({ ticketTypes }: ClubEvent): EventTicketType[] =>
  ticketTypes.filter(({ name, needsApproval, code }) => (name || needsApproval) && !code);

/** Whether there is anything to choose or say, so that one tap must not register. */
export function asksAnything(event: ClubEvent): boolean {
  const [first, ...others] = shownTypes(event);
  return (
    event.questions.length > 0 ||
    event.guestsPerHolder > 0 ||
    others.length > 0 ||
    Boolean(event.takesCode || first?.needsApproval) ||
    (first !== undefined && first.state !== event.registrationState)
  );
}

/** What asking now leads to, if anything. */
export function outcomeOf(
  event: ClubEvent,
  type?: EventTicketType,
): 'ticket' | 'application' | 'place' | undefined {
  const state = type?.state ?? event.registrationState;
  if (state === 'notYet' || state === 'ended') return undefined;
  if (type?.needsApproval) return 'application';
  if (state === 'open') return 'ticket';
  return event.waitlistClosed ? undefined : 'place';
}

/** The price of one ticket on the page. The server refuses whatever would cost more. */
export const seenPriceOf = (
  event: ClubEvent,
  type?: EventTicketType,
): { amount: number; currency: string } => ({
  amount: (type ?? event).price,
  currency: event.currency,
});
