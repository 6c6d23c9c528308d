import { ROLES, TICKET_HOLDER_ROLES, type ModuleDeclaration } from '@foyer-club/shared/rules';

const access = TICKET_HOLDER_ROLES;

export default {
  name: 'mf-tickets',
  contract: 1,
  routes: [
    { path: '/eventDetails', component: './src/registration/registration-page.tsx', access },
    {
      path: '/myTickets',
      component: './src/tickets/my-tickets-page.tsx',
      access,
      title: 'My Tickets',
      offline: true,
    },
    { path: '/ticket', component: './src/tickets/linked-ticket-page.tsx', access: 'anyone' },
    {
      path: '/account',
      component: './src/account/account-page.tsx',
      access: ROLES,
      title: 'My Account',
    },
  ],
  menu: [
    { label: 'My Tickets', path: '/myTickets', icon: 'ticket', access, order: 10 },
    { label: 'My Account', path: '/account', icon: 'user', access: ROLES, order: 50 },
  ],
  slots: [
    { slot: 'event-join', component: './src/join/join-in-place.tsx', access: 'anyone' },
    { slot: 'landing-hero', component: './src/slots/next-ticket.tsx', access, order: 10 },
  ],
} satisfies ModuleDeclaration;
