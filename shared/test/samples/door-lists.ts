import type { DoorList, DoorTicket } from '../../src/api/generated-types';
import { createHash } from 'node:crypto';

/** A listed ticket whose id is one letter, and whose code is that letter 32 times. */
export function listedTicket(id: string, name: string, more: Partial<DoorTicket> = {}): DoorTicket {
  const hash = createHash('sha256').update(id.repeat(32)).digest('hex').slice(0, 32);
  return { id, name, hash, price: 0, currency: 'KWD', ...more };
}

export function listReply(tickets: DoorTicket[], more: Partial<DoorList> = {}): DoorList {
  return {
    cursor: '1',
    full: true,
    serverTime: new Date().toISOString(),
    arrived: tickets.filter(({ used }) => used).length,
    expected: tickets.length,
    tickets,
    removed: [],
    ...more,
  };
}
