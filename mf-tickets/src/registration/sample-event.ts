import type { ClubEvent } from '@foyer-club/shared';
import { sampleTicket } from '../tickets/sample-ticket';

/** A sample ticket's event, for tests. */
export function sampleEvent(changes: Partial<ClubEvent> = {}): ClubEvent {
  return {
    ...sampleTicket().eventData,
    _id: 'e1',
    id: 'e1',
    description: 'Build a line follower.',
    price: 0,
    currency: 'KWD',
    capacity: 20,
    availableTickets: 20,
    waiting: 0,
    questions: [],
    registrationState: 'open',
    ...changes,
  };
}
