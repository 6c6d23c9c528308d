import { ACCOUNT_MAILS } from './accounts/auth/mails';
import { pruneExpired } from './accounts/auth/prune-expired';
import { startDailySnapshots } from './operations/backup/daily-snapshots';
import { contactMail } from './content/contact/contact-mail';
import { HOUR, MINUTE, SECOND } from './core/durations';
import { sweepLeftovers } from './core/http/sweep-leftovers';
import { startMailWorker } from './core/mail/mail-worker';
import { NOTICE_MAILS } from './ticketing/announcements/mails';
import { queueReminders } from './ticketing/announcements/queue-reminders';
import { failingVersionMail } from './registry/reports/failing-version-mail';
import { repeat, type Stoppable } from './core/repeat';
import type { Site } from './core/site';
import { TICKET_MAILS } from './ticketing/tickets/mails';
import { invitationMail } from './accounts/import/invitation-mail';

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
