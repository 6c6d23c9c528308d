import { APPLICATION_RULES } from './applications';
import { ANSWER_FILE_RULES } from './answer-files';
import { ATTENDEE_RULES } from './attendees';
import { AUTH_RULES } from './auth';
import { BLOG_RULES } from './blogs';
import { CLUB_RULES } from './club';
import { CONTACT_RULES } from './contact';
import { DOOR_RULES } from './door';
import { EVENT_RULES } from './events';
import { LIVE_RULES } from './live';
import { NOTICE_RULES } from './notices';
import { PER_EVENT_RULES } from './per-event';
import { PLATFORM_RULES } from './platform';
import { PRIVACY_RULES } from './privacy';
import { RECORD_RULES } from './records';
import { STAFF_RULES } from './staff';
import { TICKET_RULES } from './tickets';
import { IMPORT_RULES } from './user-import';
import { USER_RULES } from './users';
import { WAITLIST_RULES } from './waitlist';

export const RULES = {
  ...AUTH_RULES,
  ...USER_RULES,
  ...PRIVACY_RULES,
  ...IMPORT_RULES,
  ...CLUB_RULES,
  ...BLOG_RULES,
  ...CONTACT_RULES,
  ...LIVE_RULES,
  ...NOTICE_RULES,
  ...EVENT_RULES,
  ...STAFF_RULES,
  ...PER_EVENT_RULES,
  ...TICKET_RULES,
  ...WAITLIST_RULES,
  ...APPLICATION_RULES,
  ...ANSWER_FILE_RULES,
  ...DOOR_RULES,
  ...ATTENDEE_RULES,
  ...PLATFORM_RULES,
  ...RECORD_RULES,
};
