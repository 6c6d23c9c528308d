import type { Kind } from './kinds';

/** One thing that happened. Names are as they were then. Each person has columns of their own, to be erased by. */
export interface JournalRow {
  id: string;
  at: number;
  kind: Kind;
  /** 1 when the audit log shows it. */
  audited: number;
  /** The id of what it happened to, unless that is a person. */
  subjectId: string | null;
  /** And its name. */
  record: string;
  /** Null for a token, a command, a visitor and a deleted account. */
  actorId: string | null;
  actor: string;
  /** Whose account or ticket it was. */
  personId: string | null;
  person: string;
  /** A JSON array of `Change`. */
  changes: string;
  actorSearch: string;
  personSearch: string;
  otherSearch: string;
}

declare module '../database/tables' {
  interface Tables {
    journal: JournalRow;
  }
}
