import { MINUTE } from '../core/durations';
import type { Floor } from '../core/floor-type';
import { addAuditRoutes } from './audit/routes';
import { ACCOUNT_MAILS } from './auth/mails';
import { authData } from './auth/personal-data';
import { pruneExpired } from './auth/prune-expired';
import { addAuthRoutes } from './auth/routes';
import { invitationMail } from './import/invitation-mail';
import { addUserImportRoutes } from './import/routes';
import { accountData } from './users/personal-data';
import { addUserRoutes } from './users/routes';

/** Who people are: sessions, accounts, member lists and the audit log. */
export const accounts: Floor = {
  addApi(api, site, personalData) {
    addAuthRoutes(api, site);
    addUserRoutes(api, site, personalData);
    addAuditRoutes(api, site);
    addUserImportRoutes(api, site);
  },
  mails: [...ACCOUNT_MAILS, invitationMail],
  jobs: [{ work: pruneExpired, pause: 10 * MINUTE, failure: 'Expired rows could not be removed' }],
  personalData: [accountData, authData],
};
