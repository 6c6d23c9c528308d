import { LIMITS } from '@foyer-club/shared/rules';
import { Refusal } from '../../../core/refusal';

/** A row that holds something, under the number that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export const unreadable = (cause: string): Refusal => Refusal.ofField('file', cause);

export const tooLarge = (cause: string): Refusal => Refusal.ofField('file', cause, 413);

export const tooManyRows = (): Refusal =>
  tooLarge(
    `The list has more than ${LIMITS.importRows.toLocaleString('en')} rows. Split it into several files.`,
  );

export const MOST_CELLS = 5_000_000;

export const tooManyCells = (): Refusal =>
  tooLarge('The file spans more than 5 million cells. Copy the list into a new one.');

/** How far down the header may be. */
export const ROWS_BEFORE_HEADER = 100;
