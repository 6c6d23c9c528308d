import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import {
  ONE_CLICK_PATH,
  readSubscription,
  setSubscription,
  unsubscribePage,
} from './subscriptions';

const withToken = z.object({ token: z.string({ error: () => t('This link is incomplete.') }) });
const subscription = z
  .object({ subscribed: z.boolean({ error: () => t('Subscribed must be true or false.') }) })
  .meta({ id: 'MailSubscription' });

export function addSubscriptionRoutes(api: App, site: Site): void {
  api.get(
    '/mail/subscription',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getMailSubscription',
        summary: 'Whether an unsubscribe link’s owner gets reminders and messages',
        querystring: withToken,
        response: { 200: subscription },
      },
    },
    ({ query }) => readSubscription(site, query.token),
  );

  api.put(
    '/mail/subscription',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'setMailSubscription',
        summary: 'Turn reminders and messages off or on',
        body: withToken.extend(subscription.shape),
        response: { 200: subscription },
      },
    },
    async ({ body: { token, subscribed } }) => {
      await setSubscription(site, token, subscribed);
      return { subscribed };
    },
  );
}

/** The address in a mail's List-Unsubscribe header (RFC 8058). Opening it changes nothing. */
export function serveOneClickUnsubscribe(scope: App, site: Site): void {
  // Mail programs post either kind of form, and it says nothing that the address does not.
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));
  const options = { schema: { querystring: withToken } };

  scope.get(ONE_CLICK_PATH, options, ({ query }, reply) =>
    reply.redirect(unsubscribePage(site, query.token)),
  );
  scope.post(ONE_CLICK_PATH, options, async ({ query }) => {
    await setSubscription(site, query.token, false);
    return t('You are unsubscribed.');
  });
}
