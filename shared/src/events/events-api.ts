import { api } from '../api/api';
import type { ClubEvent, EventPage, TicketStatusReply } from '../api/generated-types';

/** Which events a list shows. */
export type EventStatus = 'all' | 'open' | 'closed';

const eventsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listEvents: build.query<EventPage, { page: number; size: number; status: EventStatus }>({
      query: ({ page, size, status }) => `/events/all/${page}/${size}?status=${status}`,
      extraOptions: { anonymous: true },
      providesTags: ['Event'],
    }),
    getEvent: build.query<ClubEvent, string>({
      query: (id) => `/events/${encodeURIComponent(id)}`,
      transformResponse: ({ data }: { data: ClubEvent }) => data,
      extraOptions: { anonymous: true },
      providesTags: ['Event'],
    }),
    checkTicketStatus: build.query<TicketStatusReply, { userId: string; eventId: string }>({
      query: ({ userId, eventId }) =>
        `/tickets/checkTicketStatus/${userId}/${encodeURIComponent(eventId)}`,
      providesTags: ['Ticket'],
    }),
  }),
});

/** One page of events as the public sees them, so without meeting links. */
export const useListEventsQuery = eventsApi.useListEventsQuery;

/** One event as the public sees it, so without its meeting link. */
export const useGetEventQuery = eventsApi.useGetEventQuery;

/** Whether a person holds a ticket to an event, with its meeting link if so. */
export const useCheckTicketStatusQuery = eventsApi.useCheckTicketStatusQuery;
