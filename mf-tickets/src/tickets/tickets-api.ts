import { api, type CountReply, type Ticket } from '@foyer-club/shared';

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
      query: ticketsPath,
      providesTags: ['Ticket'],
    }),
    ticketsCount: build.query<CountReply, TicketsOf>({
      query: ({ userId, status }) => `/tickets/count/${status}/${userId}`,
      providesTags: ['Ticket'],
    }),
  }),
});

export const { useTicketsListQuery, useTicketsCountQuery } = ticketsApi;
