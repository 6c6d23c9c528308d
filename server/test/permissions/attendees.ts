import { addEvent } from '../sample-events';
import type { Rule, Rules } from './rule';

const aboutAnEvent = (ending: string, body?: object): Rule => ({
  allowed: ['admin'],
  prepare: async ({ admin }) => ({ path: `/events/${(await addEvent(admin)).id}/${ending}`, body }),
});

export const ATTENDEE_RULES: Rules = {
  'GET /events/:id/attendees': aboutAnEvent('attendees'),
  'GET /events/:id/attendees.csv': aboutAnEvent('attendees.csv'),
  'GET /events/:id/attendees.xlsx': aboutAnEvent('attendees.xlsx'),
  'POST /events/:id/walkIns': aboutAnEvent('walkIns', { name: 'Sample guest' }),
  'GET /user/export.csv': { allowed: ['admin'] },
  'GET /user/export.xlsx': { allowed: ['admin'] },
  'GET /insights': { allowed: ['admin'] },
};
