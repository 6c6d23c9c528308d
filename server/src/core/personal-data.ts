import type { Role } from '@foyer-club/shared/rules';
import type { Reader, Transaction } from './database/open-database';
import type { Tables } from './database/tables';
import type { Named } from './journal/named';
import type { Site } from './site';

/** What stands in for the name of a deleted account. */
export const DELETED_USER = 'Deleted user';

export interface Person {
  id: string;
  name: string;
  email: string;
  pendingEmail: string | null;
  role: Role;
}

/** An account that changes or, with no `after`, goes. */
export interface PersonChange {
  before: Person;
  after?: Person;
}

/** What a new role or a deletion takes away. */
export interface Consequences {
  /** The coming events whose tickets are cancelled, or can no longer be opened. */
  tickets: string[];
  /** The events whose waitlists the person leaves. */
  places: string[];
  /** The events whose undecided applications are withdrawn. */
  applications: string[];
  /** The publishing tokens that are revoked. */
  tokens: { module: string; label: string }[];
  /** How many of their records go from each module, among those whose owner an admin is told. */
  records?: { module: string; count: number }[];
  /** Set when the person can no longer send in what their phone scanned offline. */
  door?: { lastScanAt: string | null };
}

/** What one folder keeps about a person, and what it does when their account changes or goes. */
export interface PersonalData {
  /** The tables that this speaks for. */
  tables: (keyof Tables)[];
  /** Its sections of the person's data download. Nothing in them may open a door or an account. */
  collect(db: Reader, person: Person): Promise<Record<string, unknown>>;
  /** Its part of what an admin is told before the change. */
  foresee?(site: Site, change: PersonChange): Promise<Partial<Consequences>>;
  /** Takes back what the person handed out with rights that they lose, unless that is declined. */
  revoke?(trx: Transaction, site: Site, change: PersonChange & { by: Named }): Promise<void>;
  /** Runs while the account is locked, before `after` is saved. */
  onChange?(trx: Transaction, site: Site, before: Person, after: Person): Promise<void>;
  /** Runs while the account is locked, before its row is deleted: for the rows that point at it. */
  release?(trx: Transaction, site: Site, person: Person): Promise<void>;
  /** Runs once the row is gone, in the same transaction: for what only names the person. */
  erase?(trx: Transaction, person: Person): Promise<void>;
}
