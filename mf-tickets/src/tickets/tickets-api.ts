import { api, type CountReply, type MessageReply, type Ticket } from '@foyer-club/shared';
import { dropSavedTicket } from '../saved/saved-copy';

/** A call that hangs must end before it can be made again. */
export const TIMEOUT_MS = 15_000;

export type TicketFilter = 'all' | Ticket['status'];

interface TicketsOf {
  userId: string;
  status: TicketFilter;
}

type TicketsPage = TicketsOf & { page: number };

export function ticketsPath({ userId, page, status }: TicketsPage): string {
  return `/tickets/userTickets/${userId}/${page}/${status}`;
}

export function qrImageUrl({ qrCode }: Ticket): string {
  return `/uploads/qrcodes/${qrCode}`;
}

const ticketsApi = api.injectEndpoints({
  endpoints: (build) => ({
    ticketsList: build.query<Ticket[], TicketsPage>({
      query: (page) => ({ url: ticketsPath(page), timeout: TIMEOUT_MS }),
      providesTags: ['Ticket'],
    }),
    ticketsCount: build.query<CountReply, TicketsOf>({
      query: ({ userId, status }) => ({
        url: `/tickets/count/${status}/${userId}`,
        timeout: TIMEOUT_MS,
      }),
      providesTags: ['Ticket'],
    }),
    ticketsCancel: build.mutation<MessageReply, { userId: string; ticketId: string }>({
      query: ({ ticketId }) => ({ url: `/tickets/${ticketId}`, method: 'DELETE' }),
      // The network may be gone before the saved copy's next refresh.
      async transformResponse(reply: MessageReply, _meta, { userId, ticketId }) {
        await dropSavedTicket(userId, ticketId);
        return reply;
      },
      invalidatesTags: ['Event', 'Ticket'],
    }),
  }),
});

export const { useTicketsListQuery, useTicketsCountQuery, useTicketsCancelMutation } = ticketsApi;
