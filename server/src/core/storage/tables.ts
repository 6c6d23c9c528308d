/** An id that this database gave to an upload's files, before they were stored. */
export interface FileIdRow {
  id: string;
  createdAt: number;
}

declare module '../database/tables' {
  interface Tables {
    fileIds: FileIdRow;
  }
}
