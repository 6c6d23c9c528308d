import { answerForm, ASKS_FOR_FILE, uploadAnswer } from '../sample-answer-files';
import { addEvent } from '../sample-events';
import { SIGNED_IN, type Rules } from './rule';

export const ANSWER_FILE_RULES: Rules = {
  'POST /events/:id/answer-files': {
    allowed: ['user', 'member', 'admin'],
    staff: ['host', 'door'],
    async prepare({ admin }) {
      const { id } = await addEvent(admin, ASKS_FOR_FILE);
      return { path: `/events/${id}/answer-files`, body: answerForm() };
    },
  },
  'GET /answer-files/:id': {
    allowed: ['admin'],
    owners: ['user', 'member', 'admin'],
    async prepare({ admin, owner }) {
      const event = await addEvent(admin, ASKS_FOR_FILE);
      const sender = owner.role === 'scanner' ? admin : owner;
      return { path: `/answer-files/${(await uploadAnswer(sender, event)).body.data.id}` };
    },
  },
  'GET /user/:id/answer-files': {
    allowed: [],
    owners: SIGNED_IN,
    prepare: ({ owner }) => ({ path: `/user/${owner.id}/answer-files` }),
  },
};
