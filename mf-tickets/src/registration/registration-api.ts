import { api, type ClubEvent, type NewTicketReply, type SignedInUser } from '@foyer-club/shared';

interface Registration {
  event: ClubEvent;
  user: SignedInUser;
}

const registrationApi = api.injectEndpoints({
  endpoints: (build) => ({
    ticketsRegister: build.mutation<NewTicketReply, Registration>({
      query: ({ event: { id, title, location, eventType, date }, user }) => ({
        url: '/tickets/createTicket',
        method: 'POST',
        body: {
          ticketData: {
            eventData: { eventId: id, title, location, eventType, date },
            userData: { userId: user.id, name: user.name, email: user.email },
            numberOfTickets: 1,
          },
        },
      }),
      // After a refusal too: the last seat has gone, or another tab has registered.
      invalidatesTags: ['Event', 'Ticket'],
    }),
  }),
});

export const useRegisterMutation = registrationApi.useTicketsRegisterMutation;
