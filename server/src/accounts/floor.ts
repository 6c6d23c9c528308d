import { MINUTE } from '../core/durations';
import type { Floor } from '../core/floor-type';
import { addAuditRoutes } from './audit/routes';
import { ACCOUNT_MAILS } from './auth/mails';
import { pruneExpired } from './auth/prune-expired';
import { addAuthRoutes } from './auth/routes';
import { invitationMail } from './import/invitation-mail';
import { addUserImportRoutes } from './import/routes';
import { addUserRoutes } from './users/routes';

/** Who people are: sessions, accounts, member lists and the audit log. */
export const accounts: Floor = {
  addApi(api, site) {
    addAuthRoutes(api, site);
    addUserRoutes(api, site);
    addAuditRoutes(api, site);
    addUserImportRoutes(api, site);
  },
  mails: [...ACCOUNT_MAILS, invitationMail],
  jobs: [{ work: pruneExpired, pause: 10 * MINUTE, failure: 'Expired rows could not be removed' }],
};
