import type { Ticket } from '@foyer-club/shared';
import { privateStore } from '@foyer-club/shared/offline';

/** By `qrCode`. */
export type SavedImages = Record<string, ArrayBuffer | undefined>;

export interface SavedTicket {
  ticket: Ticket;
  /** The QR code's PNG, unless its download failed. Bytes, as Safari cannot always store a Blob. */
  image?: ArrayBuffer;
  guestImages?: SavedImages;
}

/** A person's unused tickets, as this device last saw them. */
export interface SavedCopy {
  savedAt: number;
  tickets: SavedTicket[];
}

const store = privateStore<SavedCopy & { userId: string }>('mf-tickets');
// One key, so that the next person's copy replaces one that an expired session left behind.
const KEY = 'unused';

/** Undefined when there is none, when it is somebody else's, or when storage is blocked. */
export async function readSavedCopy(userId: string): Promise<SavedCopy | undefined> {
  const copy = await store.get(KEY).catch(() => undefined);
  return copy?.userId === userId ? copy : undefined;
}

export function writeSavedCopy(userId: string, tickets: SavedTicket[]): Promise<void> {
  return store.set(KEY, { userId, savedAt: Date.now(), tickets });
}

/** Takes one ticket, a holder's or a guest's, out of the copy, which keeps its age. */
export async function dropSavedTicket(userId: string, ticketId: string): Promise<void> {
  const copy = await readSavedCopy(userId);
  if (!copy) return;
  const tickets = copy.tickets
    .filter(({ ticket }) => ticket.id !== ticketId)
    .map(({ ticket, ...images }) => ({
      ...images,
      ticket: { ...ticket, guests: ticket.guests?.filter(({ id }) => id !== ticketId) },
    }));
  await store.set(KEY, { ...copy, userId, tickets }).catch(() => undefined);
}
