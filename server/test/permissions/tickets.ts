import { ticketLink } from '../../src/ticketing/tickets/ticket-link';
import { addEvent, getTicket } from '../sample-events';
import { EVERYBODY, SIGNED_IN, type Rule, type Rules } from './rule';

const ownTickets = (prepare: Rule['prepare']): Rule => ({
  allowed: ['admin'],
  owners: SIGNED_IN,
  prepare,
});

async function ticketOfOwner({ t, admin, owner }) {
  // A scanner holds a ticket only from before they became one.
  await admin.put(`/user/${owner.id}`, { role: 'user' });
  const ticket = await getTicket(t, owner, await addEvent(admin, { guestsPerHolder: 1 }));
  await admin.put(`/user/${owner.id}`, { role: owner.role });
  return ticket;
}

export const TICKET_RULES: Rules = {
  'POST /tickets/createTicket': {
    allowed: ['user', 'member', 'admin'],
    prepare: async ({ admin }) => ({
      body: { ticketData: { eventData: { eventId: (await addEvent(admin)).id } } },
    }),
  },
  'POST /tickets/open': {
    allowed: EVERYBODY,
    async prepare({ t, admin }) {
      const { id } = await getTicket(t, admin, await addEvent(admin));
      return { body: { token: ticketLink(t.site, id).split('#')[1] } };
    },
  },
  'GET /tickets/count/:status': {
    allowed: ['admin'],
    prepare: () => ({ path: '/tickets/count/all' }),
  },
  'GET /tickets/count/:status/:userId': ownTickets(({ owner }) => ({
    path: `/tickets/count/all/${owner.id}`,
  })),
  'GET /tickets/userTickets/:userId/:page/:status': ownTickets(({ owner }) => ({
    path: `/tickets/userTickets/${owner.id}/1/all`,
  })),
  'GET /tickets/checkTicketStatus/:userId/:eventId': ownTickets(async ({ admin, owner }) => ({
    path: `/tickets/checkTicketStatus/${owner.id}/${(await addEvent(admin)).id}`,
  })),
  'POST /tickets/:id/guests': ownTickets(async (scene) => ({
    path: `/tickets/${(await ticketOfOwner(scene)).id}/guests`,
    body: { guests: [{ name: 'Sample Guest' }] },
  })),
  'DELETE /tickets/:id': ownTickets(async (scene) => ({
    path: `/tickets/${(await ticketOfOwner(scene)).id}`,
  })),
};
