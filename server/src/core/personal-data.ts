import type { Role } from '@foyer-club/shared/rules';
import type { Reader, Transaction } from './database/open-database';
import type { Tables } from './database/tables';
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

/** What one folder keeps about a person, and what it does when their account changes or goes. */
export interface PersonalData {
  /** The tables that this speaks for. */
  tables: (keyof Tables)[];
  /** Its sections of the person's data download. Nothing in them may open a door or an account. */
  collect(db: Reader, person: Person): Promise<Record<string, unknown>>;
  /** Runs while the account is locked, before `after` is saved. */
  onChange?(trx: Transaction, site: Site, before: Person, after: Person): Promise<void>;
  /** Runs while the account is locked, before its row is deleted: for the rows that point at it. */
  release?(trx: Transaction, site: Site, person: Person): Promise<void>;
  /** Runs once the row is gone, in the same transaction: for what only names the person. */
  erase?(trx: Transaction, person: Person): Promise<void>;
}
