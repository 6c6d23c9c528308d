import { api, type ClubEvent, type NewTicketReply, type SignedInUser } from '@foyer-club/shared';
import type { Answers } from '@foyer-club/shared/rules';

interface Registration {
  event: ClubEvent;
  user: SignedInUser;
  answers?: Answers;
}

const registrationApi = api.injectEndpoints({
  endpoints: (build) => ({
    ticketsRegister: build.mutation<NewTicketReply, Registration>({
      query: ({ event: { id, title, location, eventType, date }, user, answers }) => ({
        url: '/tickets/createTicket',
        method: 'POST',
        body: {
          ticketData: {
            eventData: { eventId: id, title, location, eventType, date },
            userData: { userId: user.id, name: user.name, email: user.email },
            numberOfTickets: 1,
            answers,
          },
        },
      }),
      // After a refusal too: the last seat has gone, or another tab has registered.
      invalidatesTags: ['Event', 'Ticket'],
    }),
  }),
});

export const useRegisterMutation = registrationApi.useTicketsRegisterMutation;
