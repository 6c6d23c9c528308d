import { EVERYBODY, type Rule, type Rules } from './rule';

const messageFrom = (email: string) => ({ email, message: 'Hello' });

const withMessage =
  (body?: object): Rule['prepare'] =>
  async ({ t, admin, owner }) => {
    await t.visitor.post('/contact', messageFrom(owner.email));
    return { path: `/contact/${(await admin.get('/contact/all/1')).body.data[0].id}`, body };
  };

export const CONTACT_RULES: Rules = {
  'POST /contact': {
    allowed: EVERYBODY,
    prepare: ({ owner }) => ({ body: messageFrom(owner.email) }),
  },
  'GET /contact/all/:page': { allowed: ['admin'], prepare: () => ({ path: '/contact/all/1' }) },
  'PUT /contact/:id': { allowed: ['admin'], prepare: withMessage({ read: true }) },
  'DELETE /contact/:id': { allowed: ['admin'], prepare: withMessage() },
};
