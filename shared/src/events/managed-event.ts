import { defineEndpoints } from '../api/define-endpoints';
import type { ClubEvent } from '../api/generated-types';
import { request } from '../api/request';
import { useSession } from '../session/use-session';

const { useGetEventAsHostQuery } = defineEndpoints((build) => ({
  getEventAsHost: build.query({
    query: (id: string) => request('GET /events/{id}', { path: { id } }),
    transformResponse: ({ data }): ClubEvent => ({
      ...data,
      meetingLink: undefined,
      ticketTypes: data.ticketTypes.filter(({ code }) => !code),
    }),
    providesTags: ['Event'],
  }),
}));

/** An event as visitors see it, or will once it is published, if the person manages it. */
export function useManagedEvent(eventId = ''): {
  event?: ClubEvent;
  isAwaited: boolean;
  error?: unknown;
  refetch: () => unknown;
} {
  const { status, user } = useSession();
  const skip = !eventId || !user?.rules.includes('event:manage');
  const { currentData, error, refetch } = useGetEventAsHostQuery(eventId, { skip });
  return {
    event: currentData?.canManage ? currentData : undefined,
    isAwaited: status === 'restoring' || (!skip && !currentData && !error),
    error,
    refetch,
  };
}
