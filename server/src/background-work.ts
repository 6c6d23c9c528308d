import { ACCOUNT_MAILS } from './auth/mails';
import { pruneExpired } from './auth/prune-expired';
import { startDailySnapshots } from './backup/daily-snapshots';
import { contactMail } from './contact/contact-mail';
import { HOUR, MINUTE, SECOND } from './durations';
import { sweepLeftovers } from './http/sweep-leftovers';
import { startMailWorker } from './mail/mail-worker';
import { NOTICE_MAILS } from './notices/mails';
import { queueReminders } from './notices/queue-reminders';
import { failingVersionMail } from './platform/reports/failing-version-mail';
import { repeat, type Stoppable } from './repeat';
import type { Site } from './site';
import { TICKET_MAILS } from './tickets/mails';
import { invitationMail } from './user-import/invitation-mail';

export const MAIL_KINDS = [
  ...ACCOUNT_MAILS,
  invitationMail,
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
      () => sweepLeftovers(site),
      HOUR,
      (error) => site.log.error({ err: error }, 'Half-written files could not be removed'),
    ),
    startDailySnapshots(site),
    repeat(
      () => queueReminders(site),
      15 * SECOND,
      (error) => site.log.error({ err: error }, 'Reminders could not be queued'),
    ),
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
