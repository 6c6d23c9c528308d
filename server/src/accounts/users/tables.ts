import type { Role } from '@foyer-club/shared/rules';

export interface UserRow {
  id: string;
  name: string;
  /** Trimmed and in lower case. */
  email: string;
  /** An address that its owner asked for and has yet to verify. */
  pendingEmail: string | null;
  /** Null for somebody who was imported or logs in without one, until they set it. */
  passwordHash: string | null;
  phoneNumber: string | null;
  college: string | null;
  major: string | null;
  studentNumber: string | null;
  role: Role;
  /** 1 when an admin has let them create events. */
  mayCreateEvents: number | null;
  /** 1 when an event let them in from outside the club's domains. `isGuest` says if that still counts. */
  joinedAsGuest: number | null;
  /** The code of the language that they chose or signed up in. Null follows the club's. */
  language: string | null;
  /** Name and address as a search compares them: SQLite can lower only ASCII letters itself. */
  searchText: string;
  createdAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    users: UserRow;
  }
}
