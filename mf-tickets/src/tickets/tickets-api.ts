import { api, type CountReply, type Ticket } from '@foyer-club/shared';

export type TicketFilter = 'all' | Ticket['status'];

interface TicketsOf {
  userId: string;
  status: TicketFilter;
}

const ticketsApi = api.injectEndpoints({
  endpoints: (build) => ({
    ticketsList: build.query<Ticket[], TicketsOf & { page: number }>({
      query: ({ userId, page, status }) => `/tickets/userTickets/${userId}/${page}/${status}`,
      providesTags: ['Ticket'],
    }),
    ticketsCount: build.query<CountReply, TicketsOf>({
      query: ({ userId, status }) => `/tickets/count/${status}/${userId}`,
      providesTags: ['Ticket'],
    }),
  }),
});

export const { useTicketsListQuery, useTicketsCountQuery } = ticketsApi;
