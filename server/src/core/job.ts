import { repeat, type Stoppable } from './repeat';
import type { Site } from './site';

/** Work that is repeated in the background. Any number of processes may run it at once. */
export interface Job {
  work: (site: Site) => Promise<void>;
  /** Milliseconds between the end of one run and the start of the next. */
  pause: number;
  /** For the log, when a run fails. */
  failure: string;
}

export const startJob = (site: Site, { work, pause, failure }: Job): Stoppable =>
  repeat(
    () => work(site),
    pause,
    (error) => site.log.error({ err: error }, failure),
  );
