import { test } from '@playwright/test';
import type { Row } from '../targets';

export interface Result {
  /** What goes beside the target, such as `1.32×; p99 2.1× the median`. */
  measured: string;
  /** The figures that the ratio comes from, such as `4,100 against 3,106 a second`. */
  figures: string;
  met: boolean;
  /** Markdown to print below the table. */
  details?: string;
}

/** Fills a row of the table. A missed target is printed as such, and fails nothing. */
export function report(row: Row, result: Result): void {
  test.info().annotations.push({ type: row, description: JSON.stringify(result) });
}

export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

/** In bold if it is over `most`. */
export const timesUpTo = (ratio: number, most: number): string =>
  ratio > most ? `**${times(ratio)}**` : times(ratio);

export const figure = (value: number, decimals = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export function markdownTable([head, ...rows]: string[][]): string {
  const widths = head.map((_, at) => Math.max(3, ...[head, ...rows].map((row) => row[at].length)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}
