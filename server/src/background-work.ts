import { DAY } from './core/durations';
import { startJob, type Job } from './core/job';
import { startMailWorker } from './core/mail/mail-worker';
import type { Stoppable } from './core/repeat';
import type { Site } from './core/site';
import { sweepOrphans } from './core/storage/sweep-orphans';
import { FLOORS, KEPT_FILES, MAIL_KINDS } from './floors';

const sweepFiles: Job = {
  work: (site) => sweepOrphans(site, KEPT_FILES),
  pause: DAY,
  failure: 'Files without a record could not be removed',
};

/** What a server does besides answering requests. Any number of processes may run it at once. */
export function startBackgroundWork(site: Site): Stoppable {
  const running = [
    startMailWorker(site, MAIL_KINDS),
    startJob(site, sweepFiles),
    ...FLOORS.flatMap(({ jobs = [] }) => jobs).map((job) => startJob(site, job)),
  ];
  return {
    async stop() {
      await Promise.all(running.map((job) => job.stop()));
    },
  };
}
