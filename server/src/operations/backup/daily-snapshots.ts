import { takeDailySnapshot } from '../../core/database/snapshots';
import { sqlitePath } from '../../core/database/sqlite';
import { MINUTE } from '../../core/durations';
import type { Job } from '../../core/job';

/** Only an embedded site keeps them: a database server has its own ways. */
export const dailySnapshots: Job = {
  async work({ db, settings, now }) {
    if (db.dialect === 'sqlite') await takeDailySnapshot(sqlitePath(settings.DATA_DIR), now());
  },
  pause: 30 * MINUTE,
  failure: 'Today’s database snapshot could not be taken',
};
