import { MINUTE } from '../core/durations';
import type { Floor } from '../core/floor-type';
import type { App } from '../core/http/app-type';
import { addAuditRoutes } from './audit/routes';
import { ACCOUNT_MAILS } from './auth/mails';
import { authData } from './auth/personal-data';
import { pruneExpired } from './auth/prune-expired';
import { addAuthRoutes } from './auth/routes';
import { logInCodeMail } from './code-log-in/code-mail';
import { addCodeLogInRoutes } from './code-log-in/routes';
import { invitationMail } from './import/invitation-mail';
import { addInvitationRoutes } from './import/invitation-routes';
import { addUserImportRoutes } from './import/routes';
import { subscriptionData } from './subscriptions/personal-data';
import { addSubscriptionRoutes, serveOneClickUnsubscribe } from './subscriptions/routes';
import { identityData } from './university/personal-data';
import { addUniversityRoutes } from './university/routes';
import { accountData } from './users/personal-data';
import { addUserRoutes } from './users/routes';

/** Who people are: sessions, accounts, member lists, opt-outs and the audit log. */
export const accounts: Floor = {
  addApi(api, site, personalData, floors) {
    addAuthRoutes(api, site);
    addCodeLogInRoutes(api, site, floors);
    addUniversityRoutes(api, site, floors);
    addUserRoutes(api, site, personalData);
    addAuditRoutes(api, site);
    addUserImportRoutes(api, site);
    addInvitationRoutes(api, site, personalData);
    addSubscriptionRoutes(api, site);
  },
  async serve(app, site) {
    await app.register((scope: App) => serveOneClickUnsubscribe(scope, site));
  },
  mails: [...ACCOUNT_MAILS, logInCodeMail, invitationMail],
  jobs: [{ work: pruneExpired, pause: 10 * MINUTE, failure: 'Expired rows could not be removed' }],
  personalData: [accountData, authData, identityData, subscriptionData],
};
