import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { idParams } from '../../core/http/schemas';
import { callerOf } from '../../core/journal/named';
import type { PersonalData } from '../../core/personal-data';
import type { Site } from '../../core/site';
import { emailField } from '../users/fields';
import { toUserReply, userReply } from '../users/user-record';
import { inviteAgain } from './invite-again';

export function addInvitationRoutes(
  api: App,
  site: Site,
  personalData: readonly PersonalData[],
): void {
  api.post(
    '/user/:id/invitation',
    {
      config: { access: 'user:manage' },
      schema: {
        operationId: 'inviteUser',
        summary: 'Invite somebody who has no password again, at a corrected email if one is given',
        params: idParams,
        body: z.object({ email: emailField().optional() }),
        response: { 200: userReply },
      },
    },
    async (request) => {
      const asker = { by: callerOf(request), network: networkOf(request), personalData };
      const user = await inviteAgain(site, request.params.id, request.body.email, asker);
      return toUserReply(
        site.db.read,
        user,
        t('An invitation is on its way to {email}.', { email: user.email }),
      );
    },
  );
}
