import { HOUR, SECOND } from '../core/durations';
import type { Floor } from '../core/floor-type';
import { NOTICE_MAILS } from './announcements/mails';
import { announcementData } from './announcements/personal-data';
import { queueReminders } from './announcements/queue-reminders';
import { addNoticeRoutes } from './announcements/routes';
import { APPLICATION_MAILS } from './applications/mails';
import { applicationData } from './applications/personal-data';
import { addApplicationRoutes } from './applications/routes';
import { keptAnswerFiles, sweepAnswerFiles } from './answer-files/kept-files';
import { answerFileData } from './answer-files/personal-data';
import { addAnswerFileRoutes } from './answer-files/routes';
import { addAttendeeRoutes } from './attendees/routes';
import { addCalendarRoutes, serveCalendarFeed } from './calendar/routes';
import { doorData } from './door/personal-data';
import { addDoorRoutes } from './door/routes';
import { coverFiles } from './events/covers';
import { findNextChange, welcomesGuests } from './events/find-events';
import { addEventRoutes, serveCovers } from './events/routes';
import { eventInvitationMail } from './invitations/event-invitation-mail';
import { addInvitationRoutes } from './invitations/routes';
import { addInsightRoutes } from './reports/routes';
import { staffData } from './staff/personal-data';
import { addStaffRoutes } from './staff/routes';
import { staffMail } from './staff/staff-mail';
import { TICKET_MAILS } from './tickets/mails';
import { ticketData } from './tickets/personal-data';
import { addTicketRoutes, serveQrCodes } from './tickets/routes';
import { watchTickets } from './tickets/watch-tickets';
import { WAITLIST_MAILS } from './waitlist/mails';
import { waitlistData } from './waitlist/personal-data';
import { addWaitlistRoutes } from './waitlist/routes';
import { tellClosedLines } from './waitlist/tell-closed-lines';

/** Events, from their first seat to the door. */
export const ticketing: Floor = {
  addApi(api, site, _personalData, floors) {
    addEventRoutes(api, site, floors);
    addStaffRoutes(api, site);
    addTicketRoutes(api, site);
    addWaitlistRoutes(api, site);
    addApplicationRoutes(api, site);
    addAnswerFileRoutes(api, site);
    addDoorRoutes(api, site);
    addAttendeeRoutes(api, site);
    addInvitationRoutes(api, site);
    addInsightRoutes(api, site);
    addCalendarRoutes(api, site);
    addNoticeRoutes(api, site);
  },
  serve(app, site) {
    serveCovers(app, site);
    serveQrCodes(app, site);
    serveCalendarFeed(app, site);
  },
  nextChange: findNextChange,
  welcomesGuests,
  watchables: [watchTickets],
  mails: [
    ...TICKET_MAILS,
    ...WAITLIST_MAILS,
    ...APPLICATION_MAILS,
    ...NOTICE_MAILS,
    eventInvitationMail,
    staffMail,
  ],
  jobs: [
    { work: sweepAnswerFiles, pause: HOUR, failure: 'Unused answer files could not be removed' },
    {
      work: tellClosedLines,
      pause: 15 * SECOND,
      wokenBy: 'event times',
      failure: 'A closed waitlist could not be told',
    },
    {
      work: queueReminders,
      pause: 15 * SECOND,
      wokenBy: 'event times',
      failure: 'Reminders could not be queued',
    },
  ],
  // Tickets first: they take the locks of a person's events, in one order for everybody.
  personalData: [
    ticketData,
    waitlistData,
    applicationData,
    doorData,
    announcementData,
    staffData,
    answerFileData,
  ],
  files: [coverFiles, keptAnswerFiles],
};
