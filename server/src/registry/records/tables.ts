/** One record of one module's collection. All modules share the table, so publishing migrates nothing. */
export interface RecordRow {
  id: string;
  module: string;
  collection: string;
  ownerId: string | null;
  /** The value of its `event` field. */
  eventId: string | null;
  /** Its values by field name, as JSON. */
  fields: string;
  createdAt: number;
  updatedAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleRecords: RecordRow;
  }
}
