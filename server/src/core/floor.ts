import { logoFiles } from './club/logos';
import { addClubRoutes, serveBranding } from './club/routes';
import { HOUR, MINUTE } from './durations';
import type { Floor } from './floor-type';
import { addHealthRoute } from './http/health-route';
import { pruneLimits } from './http/rate-limit';
import { sweepLeftovers } from './http/sweep-leftovers';
import { usedKeysData } from './idempotency/personal-data';
import { pruneKeys } from './idempotency/used-keys';
import { journalData } from './journal/personal-data';
import { addLiveRoute } from './live/routes';
import { pruneCounts } from './mail/daily-limit';
import { removeOldMailFiles } from './mail/mail-folder';
import { mailData } from './mail/personal-data';
import { addMailRoutes } from './mail/routes';

/** What every feature stands on. */
export const core: Floor = {
  addApi(api, site, _personalData, floors) {
    addHealthRoute(api, site);
    addClubRoutes(api, site);
    addMailRoutes(api, site);
    const watchables = floors.flatMap((floor) => floor.watchables ?? []);
    addLiveRoute(api, site, watchables);
  },
  serve: serveBranding,
  files: [logoFiles],
  jobs: [
    { work: sweepLeftovers, pause: HOUR, failure: 'Half-written files could not be removed' },
    { work: pruneKeys, pause: HOUR, failure: 'Old idempotency keys could not be removed' },
    { work: removeOldMailFiles, pause: HOUR, failure: 'Old mail files could not be removed' },
    { work: pruneCounts, pause: HOUR, failure: 'Old counts of mail could not be removed' },
    { work: pruneLimits, pause: 10 * MINUTE, failure: 'Old rate limits could not be removed' },
  ],
  personalData: [journalData, mailData, usedKeysData],
};
