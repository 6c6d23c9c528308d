import { LIMITS } from '@foyer-club/shared/rules';
import type { Refusal } from '../../../core/refusal';
import { refuse } from '../refusals';

/** A row that holds something, under the number that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export const tooManyRows = (): Refusal =>
  refuse('list_too_many_rows', { most: LIMITS.importRows }).at('file');

export const MOST_CELLS = 5_000_000;

export const tooManyCells = (): Refusal => refuse('list_too_many_cells').at('file');

/** How far down the header may be. */
export const ROWS_BEFORE_HEADER = 100;
