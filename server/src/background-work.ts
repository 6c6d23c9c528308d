import { startJob } from './core/job';
import { startMailWorker } from './core/mail/mail-worker';
import type { Stoppable } from './core/repeat';
import type { Site } from './core/site';
import { FLOORS, MAIL_KINDS } from './floors';

/** What a server does besides answering requests. Any number of processes may run it at once. */
export function startBackgroundWork(site: Site): Stoppable {
  const running = [
    startMailWorker(site, MAIL_KINDS),
    ...FLOORS.flatMap(({ jobs = [] }) => jobs).map((job) => startJob(site, job)),
  ];
  return {
    async stop() {
      await Promise.all(running.map((job) => job.stop()));
    },
  };
}
