import type { Ticket } from '../../src/api/generated-types';

/** A ticket for tests. */
export function sampleTicket(
  changes: Partial<Ticket> = {},
  eventChanges: Partial<Ticket['eventData']> = {},
): Ticket {
  return {
    _id: 't1',
    id: 't1',
    qrCode: 'code.png',
    code: '0123456789abcdef0123456789abcdef',
    status: 'unused',
    holderName: 'Sample user',
    price: 1.25,
    currency: 'KWD',
    createdAt: '2099-01-01T00:00:00.000Z',
    eventData: {
      eventId: 'e1',
      title: 'Robot workshop',
      date: '2099-03-01T22:00:00.000Z',
      endDate: '2099-03-02T01:00:00.000Z',
      location: 'Lab 2',
      eventType: 'in-person',
      coverImage: 'robot.webp',
      ...eventChanges,
    },
    ...changes,
  };
}

/** The canned reply for a sample ticket's QR image. */
export const SAMPLE_IMAGE = {
  'GET /uploads/qrcodes/code.png': (): Response =>
    new Response('sample image', { headers: { 'content-type': 'image/png' } }),
};
