import type { Reader } from '../database/open-database';
import type { Site } from '../site';
import { readCounts, roomAt } from './daily-limit';
import { pausedUntil, readPause } from './pause';
import type { MailPauseRow } from './tables';
import type { Urgency } from './urgency';

/** What keeps mail from going, in every process. */
export interface Holds {
  /** Set from a failure of the provider's until it takes a mail again. */
  pause: MailPauseRow | undefined;
  /** In the last 24 hours. Counted only against a limit. */
  sent: number;
  /** When the daily limit has room for such a mail, or 0 if it has now. */
  roomAt: (urgency: Urgency) => number;
  /** When such a mail may next be tried. */
  opensAt: (urgency: Urgency) => number;
}

export async function readHolds(db: Reader, site: Site): Promise<Holds> {
  const pause = await readPause(db);
  const counts = await readCounts(db, site);
  return {
    pause,
    sent: counts.reduce((sum, { count }) => sum + count, 0),
    roomAt: (urgency) => roomAt(site, counts, urgency),
    opensAt: (urgency) =>
      Math.max(pausedUntil(site, pause, urgency), roomAt(site, counts, urgency)),
  };
}
