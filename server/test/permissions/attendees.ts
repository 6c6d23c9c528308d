import { addEvent } from '../sample-events';
import type { Rule, Rules } from './rule';

const aboutAnEvent = (ending: string, body?: object): Rule => ({
  allowed: ['admin'],
  prepare: async ({ admin }) => ({ path: `/events/${(await addEvent(admin)).id}/${ending}`, body }),
});

const LIST = 'Sample Person <listed@example.edu>';

export const ATTENDEE_RULES: Rules = {
  'GET /events/:id/attendees': aboutAnEvent('attendees'),
  'GET /events/:id/attendees.csv': aboutAnEvent('attendees.csv'),
  'GET /events/:id/attendees.xlsx': aboutAnEvent('attendees.xlsx'),
  'POST /events/:id/walkIns': aboutAnEvent('walkIns', { name: 'Sample guest' }),
  'GET /events/:id/applications': aboutAnEvent('applications'),
  'GET /events/:id/applications.csv': aboutAnEvent('applications.csv'),
  'GET /events/:id/applications.xlsx': aboutAnEvent('applications.xlsx'),
  'POST /events/:id/people/preview': aboutAnEvent('people/preview', { action: 'add', list: LIST }),
  'POST /events/:id/people/invite': aboutAnEvent('people/invite', { list: LIST }),
  'POST /events/:id/people/add': aboutAnEvent('people/add', { list: LIST }),
  'GET /events/:id/audience': aboutAnEvent('audience'),
  'GET /events/:id/messages': aboutAnEvent('messages'),
  'GET /user/export.csv': { allowed: ['admin'] },
  'GET /user/export.xlsx': { allowed: ['admin'] },
  'GET /insights': { allowed: ['admin'] },
};
