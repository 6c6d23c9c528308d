/** A file that somebody uploaded to answer an event's question. An answer names it by its id. */
export interface AnswerFileRow {
  /** Also its name in the file store. */
  id: string;
  userId: string;
  eventId: string;
  name: string;
  size: number;
  createdAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    answerFiles: AnswerFileRow;
  }
}
