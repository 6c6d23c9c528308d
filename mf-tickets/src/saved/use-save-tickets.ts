import type { Ticket } from '@foyer-club/shared';
import { defineEndpoints, needSiteOffline, useUser } from '@foyer-club/shared/internal';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { downloadImage } from '../tickets/qr-image';
import { listTickets } from '../tickets/tickets-api';
import { readSavedCopy, writeSavedCopy, type SavedTicket } from './saved-copy';

function withImages(tickets: Ticket[], before: SavedTicket[] = []): Promise<SavedTicket[]> {
  const known = new Map(
    before.flatMap(({ ticket, image, guestImages = {} }) => [
      [ticket.qrCode, image] as const,
      ...Object.entries(guestImages),
    ]),
  );
  const imageOf = async (coded: Pick<Ticket, 'qrCode'>): Promise<ArrayBuffer | undefined> =>
    known.get(coded.qrCode) ?? downloadImage(coded);

  return Promise.all(
    tickets.map(async (ticket) => {
      const guests = (ticket.guests ?? []).map(
        async (guest) => [guest.qrCode, await imageOf(guest)] as const,
      );
      const image = await imageOf(ticket);
      return { ticket, image, guestImages: Object.fromEntries(await Promise.all(guests)) };
    }),
  );
}

// A query, so that it runs again when tickets change or the network returns, and outlives its page.
const { useTicketsSaveQuery } = defineEndpoints((build) => ({
  ticketsSave: build.query({
    async queryFn(userId: string, { signal }, _options, send) {
      const tickets = new Map<string, Ticket>();
      for (let page = 1; ; page++) {
        const { data: found, error } = await send(listTickets({ userId, status: 'unused', page }));
        if (error) return { error };
        for (const ticket of found) tickets.set(ticket.id, ticket);
        if (found.length < PAGE_SIZES.tickets) break;
      }
      if (tickets.size > 0) needSiteOffline();

      // A log-out aborts the query. Even a read would bring back the database that it wiped.
      const before = signal.aborted ? undefined : await readSavedCopy(userId);
      const saved = await withImages([...tickets.values()], before?.tickets);
      // Without storage the tickets still show while there is a network.
      if (!signal.aborted) await writeSavedCopy(userId, saved).catch(() => undefined);
      return { data: null };
    },
    providesTags: ['Ticket'],
  }),
}));

/** Keeps all of the person's unused tickets on this device. */
export function useSaveTickets(): { lastActiveAt: number; refresh: () => void } {
  const {
    startedTimeStamp = 0,
    fulfilledTimeStamp = 0,
    refetch,
  } = useTicketsSaveQuery(useUser().id);
  return {
    lastActiveAt: Math.max(startedTimeStamp, fulfilledTimeStamp),
    refresh: () => void refetch(),
  };
}
