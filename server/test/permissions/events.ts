import { addEvent, eventForm } from '../sample-events';
import { EVERYBODY, type Rule, type Rules } from './rule';

const withEvent =
  (prefix: string, body?: object): Rule['prepare'] =>
  async ({ admin }) => ({ path: `${prefix}/${(await addEvent(admin)).id}`, body });

export const EVENT_RULES: Rules = {
  'GET /events/all/:page/:size': {
    allowed: EVERYBODY,
    prepare: () => ({ path: '/events/all/1/6' }),
  },
  'GET /events/count/:status': {
    allowed: EVERYBODY,
    prepare: () => ({ path: '/events/count/all' }),
  },
  'GET /events/closestEvent': { allowed: EVERYBODY },
  'GET /events/:id': { allowed: EVERYBODY, prepare: withEvent('/events') },
  'POST /events/:id/unlock': {
    allowed: EVERYBODY,
    prepare: async ({ admin }) => {
      const ticketTypes = JSON.stringify([{ name: 'Speaker', price: 0, code: 'stage' }]);
      const { id } = await addEvent(admin, { ticketTypes });
      return { path: `/events/${id}/unlock`, body: { code: 'stage' } };
    },
  },
  'GET /events/getEventsForScanner': {
    allowed: ['scanner', 'member', 'admin'],
    staffOfAny: ['host', 'door'],
  },
  'GET /events/:id/sharing': {
    allowed: ['admin'],
    prepare: async ({ admin }) => ({ path: `/events/${(await addEvent(admin)).id}/sharing` }),
  },
  'POST /events': { allowed: ['admin'], prepare: async () => ({ body: await eventForm() }) },
  'PUT /events/update/:id': {
    allowed: ['admin'],
    prepare: withEvent('/events/update', { title: 'Renamed' }),
  },
  'DELETE /events/delete/:id': { allowed: ['admin'], prepare: withEvent('/events/delete') },
};
