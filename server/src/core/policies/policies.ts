import {
  BLOG_ROLES,
  DOOR_ROLES,
  ROLES,
  TICKET_HOLDER_ROLES,
  type Role,
  type RuleName,
} from '@foyer-club/shared/rules';
import { creator, doorStaff, host, hostToBe, owner, type Tie } from './ties';

export interface Policy {
  /** Who holds the rule for every subject. */
  roles: readonly Role[];
  /** Who holds it for a subject that they are tied to. */
  ties?: readonly Tie[];
}

/** Who may do what. */
export const POLICIES: Record<RuleName, Policy> = {
  // Settings, the set-up list, failed mail, metrics and the audit log.
  'club:manage': { roles: ['admin'] },
  // Adding, listing, importing and exporting people, and giving roles.
  'user:manage': { roles: ['admin'] },
  'account:edit': { roles: ['admin'], ties: [owner(ROLES)] },
  // The password, the sessions and the data download, which not even an admin handles for somebody.
  'account:own': { roles: [], ties: [owner(ROLES)] },

  'event:create': { roles: ['admin'], ties: [creator] },
  // Changing an event, and its team, attendees, walk-ins, messages, attendance and meeting link.
  'event:manage': { roles: ['admin'], ties: [hostToBe] },
  // Registering and waiting for a seat.
  'ticket:hold': { roles: TICKET_HOLDER_ROLES },
  // Reading and cancelling. Somebody who has since become a scanner can still give a seat back.
  'ticket:manage': { roles: ['admin'], ties: [owner(ROLES), host] },
  'door:scan': { roles: DOOR_ROLES, ties: [host, doorStaff] },
  // Figures about all events.
  'report:read': { roles: ['admin'] },

  'post:write': { roles: BLOG_ROLES },
  'post:edit': { roles: ['admin'], ties: [owner(BLOG_ROLES)] },
  // Reading a post's source, and reading it unpublished.
  'post:preview': { roles: ['admin'], ties: [owner(ROLES)] },
  'inbox:manage': { roles: ['admin'] },

  // Releases, previews and publishing tokens.
  'module:manage': { roles: ['admin'] },
};
