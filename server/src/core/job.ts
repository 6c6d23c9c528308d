import type { Topic } from './database/wake-ups';
import { MINUTE } from './durations';
import { repeat, type Stoppable } from './repeat';
import type { Site } from './site';

/** Finds what no wake-up tells of, such as the work of a process that died. */
export const SELDOM = MINUTE;

/** Work that is repeated in the background. Any number of processes may run it at once. */
export interface Job {
  /** It may give the milliseconds until it next has something to do. */
  work: (site: Site, stopping: AbortSignal) => Promise<void> | Promise<number>;
  /** The most milliseconds between the end of one run and the start of the next. */
  pause: number;
  /**
   * Runs it at once. On PostgreSQL, where a host may charge for each question, the job then asks
   * seldom. SQLite carries no wake-ups between processes, and is free to ask.
   */
  wokenBy?: Topic;
  /** For the log, when a run fails. */
  failure: string;
}

export function startJob(site: Site, { work, pause, wokenBy, failure }: Job): Stoppable {
  const longest = wokenBy && site.db.dialect === 'postgres' ? Math.max(pause, SELDOM) : pause;
  const running = repeat(async (stopping) => {
    try {
      const wait = await work(site, stopping);
      return typeof wait === 'number' ? Math.min(wait, longest) : longest;
    } catch (error) {
      site.log.error({ err: error }, failure);
      return pause;
    }
  });
  const stopListening = wokenBy && site.db.wakeUps.listen(wokenBy, running.wake);
  return {
    stop() {
      stopListening?.();
      return running.stop();
    },
  };
}
