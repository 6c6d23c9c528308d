import { startMailWorker } from './core/mail/mail-worker';
import { repeat, type Stoppable } from './core/repeat';
import type { Site } from './core/site';
import { FLOORS, MAIL_KINDS } from './floors';

/** What a server does besides answering requests. Any number of processes may run it at once. */
export function startBackgroundWork(site: Site): Stoppable {
  const running = [
    startMailWorker(site, MAIL_KINDS),
    ...FLOORS.flatMap(({ jobs = [] }) => jobs).map(({ work, pause, failure }) =>
      repeat(
        () => work(site),
        pause,
        (error) => site.log.error({ err: error }, failure),
      ),
    ),
  ];
  return {
    async stop() {
      await Promise.all(running.map((job) => job.stop()));
    },
  };
}
