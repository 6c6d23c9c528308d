import { LIMITS } from '@foyer-club/shared/rules';
import type { Refusal } from '../../../core/refusal';
import { refuse } from '../refusals';

/** A row that holds something, under the number that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
  hidden?: boolean;
  /** The `mailto:` links behind its cells, by column. */
  links?: Record<number, string>;
}

export interface Sheet {
  name: string;
  rows: Row[];
  hidden?: boolean;
  hiddenColumns?: Set<number>;
}

/** A column's letters, as a spreadsheet shows them above it. */
export const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const indexOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** How far to the right a field may be. */
export const MOST_COLUMNS = 500;

export const tooManyRows = (): Refusal =>
  refuse('list_too_many_rows', { most: LIMITS.importRows }).at('file');

export const MOST_CELLS = 5_000_000;

export const tooManyCells = (): Refusal => refuse('list_too_many_cells').at('file');

/** How far down the header may be. */
export const ROWS_BEFORE_HEADER = 100;
