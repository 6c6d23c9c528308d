import type { ClubEvent } from '@foyer-club/shared';

/** An event for tests. */
export function sampleEvent(changes: Partial<ClubEvent> = {}): ClubEvent {
  const id = changes.id ?? 'e1';
  return {
    _id: id,
    id,
    title: 'Rust night',
    description: 'Bring a laptop.\nPizza after.',
    price: 1.25,
    currency: 'KWD',
    date: '2099-03-01T22:00:00.000Z',
    endDate: '2099-03-02T01:00:00.000Z',
    location: 'Main hall',
    eventType: 'in-person',
    capacity: 50,
    availableTickets: 42,
    coverImage: 'cover.webp',
    registrationState: 'open',
    waiting: 0,
    questions: [],
    ...changes,
  };
}
