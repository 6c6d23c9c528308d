import type { ClubEvent } from '../../src/api/generated-types';
import { sampleTicket } from './tickets';

export function sampleEvent(fields: Partial<ClubEvent> = {}): ClubEvent {
  const { id = 'e1' } = fields;
  return {
    _id: id,
    id,
    title: 'Sample event',
    slug: 'sample-event',
    audience: 'students',
    description: 'An evening of talks.',
    price: 1.25,
    currency: 'KWD',
    date: '2099-03-02T15:00:00.000Z',
    endDate: '2099-03-02T18:00:00.000Z',
    location: 'Main hall',
    eventType: 'in-person',
    capacity: 50,
    availableTickets: 48,
    coverImage: 'cover.png',
    registrationState: 'open',
    waiting: 0,
    questions: [],
    descriptionHtml: '<p>An evening of talks.</p>',
    visibility: 'public',
    ticketTypes: [],
    guestsPerHolder: 0,
    sessions: [],
    ...fields,
  };
}

/** An event that starts after midnight on the sample club's clocks. */
export function lateEvent(fields: Partial<ClubEvent> = {}): ClubEvent {
  return sampleEvent({
    title: 'Rust night',
    description: 'Bring a laptop.\nPizza after.',
    date: '2099-03-01T22:00:00.000Z',
    endDate: '2099-03-02T01:00:00.000Z',
    availableTickets: 42,
    coverImage: 'cover.webp',
    ...fields,
  });
}

/** The event of `sampleTicket`. */
export function ticketedEvent(fields: Partial<ClubEvent> = {}): ClubEvent {
  return sampleEvent({
    ...sampleTicket().eventData,
    description: 'Build a line follower.',
    price: 0,
    capacity: 20,
    availableTickets: 20,
    ...fields,
  });
}
