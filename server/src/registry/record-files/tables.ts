/** The picture or file that one field of a record holds. */
export interface RecordFileRow {
  /** Also its name in the file store. */
  id: string;
  module: string;
  recordId: string;
  /** Whose share it takes. They need not own the record. */
  uploaderId: string | null;
  field: string;
  type: 'picture' | 'file';
  /** What it takes of its module's space. For a picture, all of its sizes together. */
  bytes: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleFiles: RecordFileRow;
  }
}
