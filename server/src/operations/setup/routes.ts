import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { emailField } from '../../accounts/users/fields';
import { sendTestMail, testMailReply } from './send-test-mail';
import { markSetup } from '../../core/club/mark-setup';
import { readClubSettings } from '../../core/club/read-club';
import { callerOf } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { clubSetup, readSetup } from './read-setup';

export function addSetupRoutes(api: App, site: Site): void {
  api.get(
    '/club/setup',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'getClubSetup',
        summary: 'The set-up checklist of a new site',
        response: { 200: clubSetup },
      },
    },
    () => readSetup(site),
  );

  api.post(
    '/club/setup/dismiss',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'dismissClubSetup',
        summary: 'Hide the set-up checklist from every admin',
        response: { 200: clubSetup },
      },
    },
    async (request) => {
      await site.db.write(async (trx) => {
        await markSetup(trx, 'dismissed');
        await record(trx, site, 'club.checklistHidden', {
          by: callerOf(request),
          subject: await readClubSettings(site, trx),
        });
      });
      return readSetup(site);
    },
  );

  api.post(
    '/club/testMail',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'sendTestMail',
        summary: 'Send a mail now, by default to the caller, and report what became of it',
        body: z.object({ to: emailField().optional() }),
        response: { 200: testMailReply },
      },
    },
    (request) => sendTestMail(site, callerOf(request), request.body.to ?? actorOf(request).email),
  );
}
