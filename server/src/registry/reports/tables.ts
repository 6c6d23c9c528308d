/** The signed-in people for whom a version has failed. */
export interface FailureRow {
  name: string;
  version: string;
  userId: string;
  description: string;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleFailures: FailureRow;
  }
}
