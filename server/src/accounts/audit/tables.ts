/** One change. Names are as they were then. Each person has columns of their own, to be erased by. */
export interface AuditRow {
  id: string;
  at: number;
  /** Null for a token, a command, a visitor and a deleted account. */
  actorId: string | null;
  actor: string;
  action: string;
  /** The name of what was changed, unless that is a person. */
  record: string;
  /** Whose account or ticket was changed. */
  personId: string | null;
  person: string;
  /** A JSON array of phrases, such as `title` or `role: user → admin`. */
  changes: string;
  actorSearch: string;
  personSearch: string;
  otherSearch: string;
}

declare module '../../core/database/tables' {
  interface Tables {
    auditLog: AuditRow;
  }
}
