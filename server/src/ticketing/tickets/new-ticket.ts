import type { RawBuilder } from 'kysely';
import { newId } from '../../core/database/new-id';
import type { EventRow } from '../events/tables';
import { randomHex } from '../../core/random-hex';
import { nextRevision } from './revisions';
import type { TicketRow } from './tables';

export type NewTicket = Omit<TicketRow, 'revision' | 'checkInId' | 'voidedAt'> & {
  revision: RawBuilder<number>;
};

const random128Bits = (): string => randomHex(16);

/** The row for a seat that has just been taken at a locked event. */
export function newTicket(
  event: Pick<EventRow, 'id' | 'priceMinor' | 'currency'>,
  { userId, holderName, answers }: Pick<TicketRow, 'userId' | 'holderName' | 'answers'>,
  now: number,
): NewTicket {
  return {
    id: newId(),
    eventId: event.id,
    userId,
    holderName,
    answers,
    code: random128Bits(),
    qrCode: `${random128Bits()}.png`,
    priceMinor: event.priceMinor,
    currency: event.currency,
    revision: nextRevision(event.id),
    createdAt: now,
  };
}
