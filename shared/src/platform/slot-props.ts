import type { ClubEvent, ScanReply, Ticket } from '../api/generated-types';
import type { SignedInUser } from '../session/session-slice';

/** The props that each slot gives to the components that fill it. A module merges its own slots in. */
export interface SlotProps {
  /** A card 4.5rem tall on the landing page's first screen, in the place of a line of its text. */
  'landing-hero': Record<string, never>;
  /** Full-width sections of the landing page, after its events. */
  'landing-sections': Record<string, never>;
  /** On an event's public page, beside the way to register, which a fill hides by having `data-replaces-invitation`. */
  'event-page': { event: ClubEvent };
  /** Joins an event on its public page. It is loaded when somebody reaches for Join, or has joined. */
  'event-join': {
    event: ClubEvent;
    /** What was pressed, and the price then. `isResumed` if that was before a reload. */
    wish?: { wants: 'seat' | 'place' | 'logIn'; price: number; isResumed?: boolean };
    /** Clears the wish, once it is dealt with. */
    onTaken: () => void;
  };
  /** Full-width sections of an event's public page, under all the rest. */
  'event-sections': { event: ClubEvent };
  /** On each card of My Tickets. */
  'ticket-card': { ticket: Ticket };
  /** On a ticket that was scanned, in the place of its QR code. */
  'ticket-admitted': { ticket: Ticket };
  /** Blocks of the overview in an event's hub. */
  'event-hub': { event: ClubEvent };
  /** A strip under a verdict that the server gave. */
  'door-verdict': {
    event: Pick<ClubEvent, 'id' | 'title' | 'modules'>;
    verdict: ScanReply['verdict'];
    ticketId?: string;
    holderName?: string;
  };
  /** Blocks of My Account, after the person's details. */
  'account-page': { user: SignedInUser };
  /** Blocks of the admin dashboard. */
  'admin-dashboard': Record<string, never>;
}
