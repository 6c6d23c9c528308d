import type { AuditTables } from '../../accounts/audit/tables';
import type { AuthTables } from '../../accounts/auth/tables';
import type { BlogTables } from '../../content/posts/tables';
import type { ContactTables } from '../../content/contact/tables';
import type { ClubTables } from '../club/tables';
import type { DoorTables } from '../../ticketing/door/tables';
import type { EventTables } from '../../ticketing/events/tables';
import type { MailTables } from '../mail/tables';
import type { NoticeTables } from '../../ticketing/announcements/tables';
import type { PlatformTables } from '../../registry/tables';
import type { TallyTables } from '../tallies/tables';
import type { TicketTables } from '../../ticketing/tickets/tables';
import type { UserTables } from '../../accounts/users/tables';
import type { WaitlistTables } from '../../ticketing/waitlist/tables';

/**
 * Columns use only what both databases treat alike: `text`, `integer` (0 or 1 for yes and no) and
 * `bigint` (instants, in milliseconds since the epoch).
 */
export type Tables = AuditTables &
  AuthTables &
  BlogTables &
  ContactTables &
  ClubTables &
  DoorTables &
  EventTables &
  MailTables &
  NoticeTables &
  PlatformTables &
  TallyTables &
  TicketTables &
  UserTables &
  WaitlistTables;
