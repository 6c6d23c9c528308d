import { newId } from '../../src/core/database/new-id';
import { unsubscribeLinks } from '../../src/accounts/subscriptions/subscriptions';
import { invitationMail } from '../../src/accounts/import/invitation-mail';
import { queueMail } from '../../src/core/mail/queue-mail';
import { addEvent } from '../sample-events';
import { EVERYBODY, type Rule, type Rules } from './rule';

const withEvent =
  (suffix: string, body?: object): Rule['prepare'] =>
  async ({ admin }) => ({ path: `/events/${(await addEvent(admin)).id}/${suffix}`, body });

const withFailedMail =
  (suffix = ''): Rule['prepare'] =>
  async ({ t, owner }) => {
    const mail = { id: newId(), kind: 'ticket', recipient: owner.email, payload: '{}' };
    const failure = { urgent: 0, attempts: 1, lastError: 'Refused', createdAt: t.site.now() };
    await t.site.db.write((trx) =>
      trx
        .insertInto('outbox')
        .values({ ...mail, ...failure })
        .execute(),
    );
    return { path: `/mail/failed/${mail.id}${suffix}` };
  };

const withLink =
  (call: (token: string | null) => object): Rule['prepare'] =>
  async ({ t, owner }) => {
    const links = await unsubscribeLinks(t.site, owner.id);
    return call(new URL(String(links?.page)).searchParams.get('token'));
  };

export const NOTICE_RULES: Rules = {
  'GET /events/:id/calendar.ics': { allowed: EVERYBODY, prepare: withEvent('calendar.ics') },
  'POST /events/:id/message': {
    allowed: ['admin'],
    prepare: withEvent('message', { subject: 'Parking', message: 'Use gate 2.' }),
  },
  'GET /mail/subscription': {
    allowed: EVERYBODY,
    prepare: withLink((token) => ({ path: `/mail/subscription?token=${token}` })),
  },
  'PUT /mail/subscription': {
    allowed: EVERYBODY,
    prepare: withLink((token) => ({ body: { token, subscribed: false } })),
  },
  'GET /mail/queue': { allowed: ['admin'] },
  'DELETE /mail/mailings/:id': {
    allowed: ['admin'],
    async prepare({ t: { site }, owner }) {
      await site.db.write((trx) => queueMail(trx, site, invitationMail, owner.email, null));
      return { path: '/mail/mailings/invitation' };
    },
  },
  'GET /mail/failed/all/:page': {
    allowed: ['admin'],
    prepare: () => ({ path: '/mail/failed/all/1' }),
  },
  'POST /mail/failed/resend': { allowed: ['admin'] },
  'POST /mail/failed/:id/resend': { allowed: ['admin'], prepare: withFailedMail('/resend') },
  'DELETE /mail/failed/:id': { allowed: ['admin'], prepare: withFailedMail() },
};
