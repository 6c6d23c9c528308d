import { addEvent } from '../sample-events';
import { newHost } from '../sample-staff';
import type { Rules } from './rule';

export const STAFF_RULES: Rules = {
  'GET /events/mine': { allowed: ['admin'], staffOfAny: ['host'] },
  'GET /events/:id/staff': {
    allowed: ['admin'],
    prepare: async ({ admin }) => ({ path: `/events/${(await addEvent(admin)).id}/staff` }),
  },
  'POST /events/:id/staff': {
    allowed: ['admin'],
    prepare: async ({ admin }) => ({
      path: `/events/${(await addEvent(admin)).id}/staff`,
      body: { email: `new-${admin.email}`, role: 'door' },
    }),
  },
  'PUT /events/:id/staff/:userId': {
    allowed: ['admin'],
    prepare: async ({ admin }) => ({
      path: `/events/${(await addEvent(admin)).id}/staff/${admin.id}`,
      body: { role: 'host' },
    }),
  },
  'DELETE /events/:id/staff/:userId': {
    allowed: ['admin'],
    async prepare({ t, admin }) {
      const event = await addEvent(admin);
      return { path: `/events/${event.id}/staff/${(await newHost(t, event)).id}` };
    },
  },
};
