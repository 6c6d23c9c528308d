import { ACCOUNT_MAILS } from './auth/mails';
import { pruneExpired } from './auth/prune-expired';
import { contactMail } from './contact/contact-mail';
import { MINUTE } from './durations';
import { startMailWorker } from './mail/mail-worker';
import { NOTICE_MAILS } from './notices/mails';
import { failingVersionMail } from './platform/reports/failing-version-mail';
import { repeat, type Stoppable } from './repeat';
import type { Site } from './site';
import { TICKET_MAILS } from './tickets/mails';

export const MAIL_KINDS = [
  ...ACCOUNT_MAILS,
  ...TICKET_MAILS,
  ...NOTICE_MAILS,
  contactMail,
  failingVersionMail,
];

/** What a server does besides answering requests. Any number of processes may run it at once. */
export function startBackgroundWork(site: Site): Stoppable {
  const jobs = [
    startMailWorker(site, MAIL_KINDS),
    repeat(
      () => pruneExpired(site),
      10 * MINUTE,
      (error) => site.log.error({ err: error }, 'Expired rows could not be removed'),
    ),
  ];
  return {
    async stop() {
      await Promise.all(jobs.map((job) => job.stop()));
    },
  };
}
