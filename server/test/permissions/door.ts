import { addEvent, getTicket } from '../sample-events';
import type { Person, Rules } from './rule';

const DOOR_STAFF: Person[] = ['scanner', 'member', 'admin'];

export const DOOR_RULES: Rules = {
  'POST /tickets/scan': {
    allowed: DOOR_STAFF,
    prepare: async ({ t, admin, owner }) => ({
      body: { qrId: (await getTicket(t, owner, await addEvent(admin))).code },
    }),
  },
  'POST /tickets/undoScan': {
    allowed: DOOR_STAFF,
    async prepare({ t, admin }) {
      const { code } = await getTicket(t, admin, await addEvent(admin));
      return { body: { scanId: (await admin.post('/tickets/scan', { qrId: code })).body.scanId } };
    },
  },
  'GET /door/:eventId/attendance': {
    allowed: ['admin'],
    prepare: async ({ admin }) => ({ path: `/door/${(await addEvent(admin)).id}/attendance` }),
  },
  'GET /door/:eventId/list': {
    allowed: DOOR_STAFF,
    prepare: async ({ admin }) => ({ path: `/door/${(await addEvent(admin)).id}/list` }),
  },
};
