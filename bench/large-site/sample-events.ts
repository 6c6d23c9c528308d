import { DAY, HOUR, MINUTE, type Tables } from '@foyer-club/server/testing';
import { codeOf, idOf, range, type Shape } from './sample-shape';

const QUESTIONS = JSON.stringify([
  { id: 'diet', label: 'Sample question', kind: 'text', required: false },
]);
export const ANSWERS = JSON.stringify({ diet: 'Sample answer' });
const SCANNERS = 4;

type CheckInRow = Tables['checkIns'];
type TicketRow = Tables['tickets'];

export interface SampleEvent {
  event: Tables['events'];
  tickets: TicketRow[];
  checkIns: CheckInRow[];
}

/** Of all but the two biggest, 1 in 20 is to come, and the rest fill two years. */
function startOf(number: number, { events }: Shape, now: number): number {
  if (number === 0) return now - HOUR;
  if (number === 1) return now + 7 * DAY;
  const days = Math.round((number / events - 0.95) * 730 * 24) / 24;
  return Math.round(now + (days > 0 ? days + 3 : days - 1) * DAY);
}

/** 1 admission in 10 was made offline, and 1 ticket in 500 was let in at a second door too. */
function checkInsOf(ticket: TicketRow, seat: number, startsAt: number): CheckInRow[] {
  const at = startsAt + (((seat * 7) % 89) - 30) * MINUTE;
  const admission: CheckInRow = {
    ...{ id: ticket.id, scanId: ticket.id, admissionId: ticket.id },
    ...{ eventId: ticket.eventId, ticketId: ticket.id, scannerId: idOf((seat >> 1) % SCANNERS) },
    decidedBy: seat % 20 === 2 ? 'door' : 'server',
    ...{ verdict: 'admitted', answer: 'admitted', claimedAt: at, scannedAt: at, receivedAt: at },
  };
  if (seat % 500 !== 100) return [admission];
  const id = `${ticket.id}-again`;
  return [admission, { ...admission, id, scanId: id, decidedBy: 'door', answer: 'alreadyUsed' }];
}

/** Even seats have arrived, if the event has begun. 1 in 50 is a walk-in, and 1 in 50 cancelled. */
export function sampleEvent(number: number, shape: Shape, now: number): SampleEvent {
  const firstTicketOf = (event: number): number =>
    event < 2
      ? event * shape.biggest
      : 2 * shape.biggest +
        Math.floor(((event - 2) * (shape.tickets - 2 * shape.biggest)) / (shape.events - 2));
  const first = firstTicketOf(number);
  const [eventId, startsAt] = [idOf(number), startOf(number, shape, now)];
  const price = { priceMinor: number % 2 ? 0 : 1250, currency: 'KWD' };
  const isOnline = number % 10 === 5;
  const seats = firstTicketOf(number + 1) - first;

  const tickets = range(seats, (seat): TicketRow => {
    const id = idOf(first + seat);
    return {
      ...{ id, eventId, ...price, answers: ANSWERS, revision: seat + 1 },
      userId: seat % 50 === 48 ? null : idOf((first + seat) % shape.users),
      source: seat % 50 === 48 ? 'walk-in' : 'registration',
      holderName: `Sample holder ${seat}`,
      code: codeOf(first + seat),
      qrCode: `${codeOf(id)}.png`,
      checkInId: seat % 2 === 0 && startsAt < now && !isOnline ? id : null,
      createdAt: Math.round(Math.min(startsAt, now) - (1 - seat / seats) * 14 * DAY),
      voidedAt: seat % 50 === 49 && number > 0 ? now : null,
    };
  });
  const issued = tickets.filter(({ voidedAt }) => voidedAt === null).length;

  return {
    tickets,
    checkIns: tickets.flatMap((ticket, seat) =>
      ticket.checkInId ? checkInsOf(ticket, seat, startsAt) : [],
    ),
    event: {
      ...{ id: eventId, ...price, startsAt, endsAt: startsAt + 4 * HOUR },
      title: `Sample event ${number}`,
      ...{ slug: `sample-event-${number}`, audience: 'students' },
      ...{ viaPoster: 0, viaLink: 0, viaSite: issued },
      description: 'A sample evening of talks. '.repeat(10),
      eventType: isOnline ? 'online' : 'in-person',
      location: isOnline ? '' : 'Main hall',
      meetingLink: isOnline ? 'https://example.com/meet' : '',
      coverImage: 'sample.webp',
      ...{ issued, capacity: number === 0 ? issued : issued + 100, heldBack: 0 },
      ...{ waiting: number === 0 ? shape.waiting : 0, questions: QUESTIONS, sequence: 0 },
      ...{ opensAt: null, closesAt: null, createdAt: now, updatedAt: now, deletedAt: null },
    },
  };
}
