import type { AuditTables } from '../audit/tables';
import type { AuthTables } from '../auth/tables';
import type { BlogTables } from '../blogs/tables';
import type { ContactTables } from '../contact/tables';
import type { ClubTables } from '../club/tables';
import type { DoorTables } from '../door/tables';
import type { EventTables } from '../events/tables';
import type { MailTables } from '../mail/tables';
import type { NoticeTables } from '../notices/tables';
import type { PlatformTables } from '../platform/tables';
import type { TallyTables } from '../tallies/tables';
import type { TicketTables } from '../tickets/tables';
import type { UserTables } from '../users/tables';
import type { WaitlistTables } from '../waitlist/tables';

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
