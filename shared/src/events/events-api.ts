import { useSelector } from 'react-redux';
import { defineEndpoints } from '../api/define-endpoints';
import type { ClubEvent } from '../api/generated-types';
import { request } from '../api/request';

/** Which events a list shows. */
export type EventStatus = 'all' | 'open' | 'closed';

const eventsApi = defineEndpoints((build) => ({
  listEvents: build.query({
    query: ({ page, size, status }: { page: number; size: number; status: EventStatus }) =>
      request('GET /events/all/{page}/{size}', { path: { page, size }, params: { status } }),
    extraOptions: { anonymous: true },
    providesTags: ['Event'],
  }),
  getEvent: build.query({
    query: (id: string) => request('GET /events/{id}', { path: { id } }),
    transformResponse: ({ data }) => data,
    extraOptions: { anonymous: true },
    providesTags: ['Event'],
  }),
  checkTicketStatus: build.query({
    query: ({ userId, eventId }: { userId: string; eventId: string }) =>
      request('GET /tickets/checkTicketStatus/{userId}/{eventId}', { path: { userId, eventId } }),
    providesTags: ['Ticket'],
  }),
}));

/** One page of events as the public sees them, so without meeting links. */
export const useListEventsQuery = eventsApi.useListEventsQuery;

/** One event as the public sees it, so without its meeting link. */
export const useGetEventQuery = eventsApi.useGetEventQuery;

/** Whether a person holds a ticket to an event, with its meeting link if so. */
export const useCheckTicketStatusQuery = eventsApi.useCheckTicketStatusQuery;

type ApiState = Parameters<typeof eventsApi.util.selectCachedArgsForQuery>[0];

/** An event as a list that was just shown has it. */
export function useListedEvent(eventId: string | undefined): ClubEvent | undefined {
  return useSelector((state: ApiState) =>
    eventsApi.util
      .selectCachedArgsForQuery(state, 'listEvents')
      .flatMap((list) => eventsApi.endpoints.listEvents.select(list)(state).data?.data ?? [])
      .find(({ id }) => id === eventId),
  );
}
