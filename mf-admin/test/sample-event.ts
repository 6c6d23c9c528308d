import type { ClubEvent } from '@foyer-club/shared';

export function sampleEvent(fields: Partial<ClubEvent> = {}): ClubEvent {
  return {
    _id: 'e1',
    id: 'e1',
    title: 'Sample event',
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
    ...fields,
  };
}
