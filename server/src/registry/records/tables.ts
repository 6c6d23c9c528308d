/** What follows from a record and its declaration, kept in columns so that an index can hold it. */
export interface DerivedColumns {
  /** The value of its first `record` field. */
  linkId: string | null;
  /** Records that are alike under `unique`, or under `limit`, have the same key. */
  uniqueKey: string | null;
  limitKey: string | null;
  /** A bit for each field of `readWhen` that does not have its value yet. */
  unmet: number;
}

/** One record of one module's collection. All modules share the table, so publishing migrates nothing. */
export interface RecordRow extends DerivedColumns {
  id: string;
  module: string;
  collection: string;
  ownerId: string | null;
  /** The value of its `event` field. Without such a field, the event of the record that it names. */
  eventId: string | null;
  /** Its values by field name, as JSON. */
  fields: string;
  createdAt: number;
  updatedAt: number;
}

/** One field of one record, with all that the rules ask about that record. */
export interface ValueRow extends Pick<
  RecordRow,
  'id' | 'module' | 'collection' | 'ownerId' | 'eventId' | 'createdAt' | 'unmet'
> {
  field: string;
  /** Text that sorts as the value does. */
  value: string;
}

/** How many records are alike in these columns, so that a total need not count them. */
export interface TallyRow {
  module: string;
  collection: string;
  /** Empty for the records of no event. */
  eventId: string;
  unmet: number;
  count: number;
}

/** The collections whose `DerivedColumns` are out of date, and how far the first has been mended. */
export interface Rebuild {
  collections: string[];
  after?: Pick<RecordRow, 'createdAt' | 'id'>;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleRecords: RecordRow;
    moduleValues: ValueRow;
    moduleTallies: TallyRow;
  }
}
