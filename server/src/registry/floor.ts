import { afterCommit } from '../core/database/after-commit';
import { HOUR } from '../core/durations';
import type { Floor } from '../core/floor-type';
import { SELDOM } from '../core/job';
import { clearEventModules, copyEventModules } from './per-event/follow-events';
import { pruneCrashes } from './crashes/store-crashes';
import { watchRecords } from './records/live/watch-records';
import { keptRecordFiles } from './record-files/kept-files';
import { recordData } from './record-privacy/personal-data';
import { finishRebuilds, REBUILD_FAILED } from './releases/finish-rebuild';
import { historyData } from './releases/personal-data';
import { clearDeletedEvents, CLEARING_FAILED } from './removal/clear-deleted-events';
import { failingVersionMail } from './reports/failing-version-mail';
import { failureData } from './reports/personal-data';
import { addPlatformRoutes } from './routes';
import { watchSettings } from './schema/read-settings';
import { serveModules } from './serving/serve-modules';
import { tokenData } from './tokens/personal-data';
import { versionFiles } from './versions/kept-files';
import { versionData } from './versions/personal-data';

/** Modules: their versions, releases and publishing tokens. */
export const registry: Floor = {
  addApi: addPlatformRoutes,
  serve: serveModules,
  async onEventDeleted(trx, eventId, site) {
    // The modules' locks come first, as they do when a module is removed from its events.
    afterCommit(trx, () =>
      clearDeletedEvents(site).catch((err: unknown) => site.log.error({ err }, CLEARING_FAILED)),
    );
    await clearEventModules(trx, eventId);
  },
  onEventCopied: copyEventModules,
  watchables: [watchRecords, watchSettings],
  mails: [failingVersionMail],
  jobs: [
    { work: pruneCrashes, pause: HOUR, failure: 'Old crashes could not be removed' },
    { work: finishRebuilds, pause: SELDOM, failure: REBUILD_FAILED },
    { work: clearDeletedEvents, pause: HOUR, failure: CLEARING_FAILED },
  ],
  personalData: [versionData, historyData, tokenData, failureData, recordData],
  files: [versionFiles, keptRecordFiles],
};
