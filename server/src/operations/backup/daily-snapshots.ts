import { takeDailySnapshot } from '../../core/database/snapshots';
import { sqlitePath } from '../../core/database/sqlite';
import { MINUTE } from '../../core/durations';
import { repeat, type Stoppable } from '../../core/repeat';
import type { Site } from '../../core/site';

/** Only an embedded site keeps them: a database server has its own ways. */
export function startDailySnapshots({ db, settings, now, log }: Site): Stoppable {
  return repeat(
    async () => {
      if (db.dialect === 'sqlite') await takeDailySnapshot(sqlitePath(settings.DATA_DIR), now());
    },
    30 * MINUTE,
    (error) => log.error({ err: error }, 'Today’s database snapshot could not be taken'),
  );
}
