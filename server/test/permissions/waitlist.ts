import { addEvent } from '../sample-events';
import { SIGNED_IN, type Rule, type Rules } from './rule';

const ownPlace: Rule = {
  allowed: ['user', 'member', 'admin'],
  async prepare({ admin }) {
    const { id } = await addEvent(admin);
    await admin.put(`/events/update/${id}`, { availableTickets: 0 });
    return { path: `/events/${id}/waitlist` };
  },
};

export const WAITLIST_RULES: Rules = {
  'POST /events/:id/waitlist': ownPlace,
  'DELETE /events/:id/waitlist': ownPlace,
  'DELETE /events/:id/waitlist/:userId': {
    allowed: ['admin'],
    async prepare(scene) {
      const { path } = await ownPlace.prepare(scene);
      await scene.admin.post(path);
      return { path: `${path}/${scene.admin.id}` };
    },
  },
  'GET /tickets/waitlist/:userId': {
    allowed: ['admin'],
    owners: SIGNED_IN,
    prepare: ({ owner }) => ({ path: `/tickets/waitlist/${owner.id}` }),
  },
};
