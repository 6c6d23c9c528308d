import { test } from '@playwright/test';
import { figure, markdownTable, report, times, timesUpTo, type Result } from '../support/report';
import { worstOf } from '../support/statistics';
import type { Growth } from './compare-sizes';
import { EXPORTS, timeExport, type Export } from './exports';
import { timeImport } from './imports';
import { withPair } from './sample-site';

/** How much longer ten times the rows may take: a quarter more for each row. */
const LINEAR = 12.5;
/** The share of a streamed export's time that its first byte, or any other request, may wait. */
const STREAMED = 0.25;

const cellsOf = ({ name, small, large, ratio }: Growth): string[] => [
  ...[name, figure(small, 1), figure(large, 1)],
  timesUpTo(ratio, LINEAR),
];

function describe(exports: Export[], imports: Growth[]): Result {
  const worst = worstOf([...exports, ...imports]);
  const isStreamed = exports.every(
    ({ stream }) => Math.max(stream.firstByte, stream.longestWait) <= stream.time * STREAMED,
  );
  return {
    measured: `${times(worst.ratio)} at worst for ten times the rows, exports ${isStreamed ? '' : 'not '}streamed`,
    figures: `${worst.name}: ${figure(worst.large)} against ${figure(worst.small)} ms`,
    met: worst.ratio <= LINEAR && isStreamed,
    details: markdownTable([
      [
        ...['Export or import, embedded', 'Small, ms', 'Large, ms', 'Ratio'],
        ...['Large: first byte, ms', 'Others’ longest wait, ms', 'Memory’s rise, MB'],
      ],
      ...exports.map(({ stream, ...growth }) => [
        ...cellsOf(growth),
        ...[stream.firstByte, stream.longestWait, stream.memoryRise].map((value) =>
          figure(value, 1),
        ),
      ]),
      ...imports.map((growth) => [...cellsOf(growth), '', '', '']),
    ]),
  };
}

test('exports and imports', () =>
  withPair(async (pair) => {
    const exports: Export[] = [];
    for (const call of EXPORTS) exports.push(await timeExport(pair, call));
    // Last, since they make the sites grow.
    const imports = [await timeImport(pair, 'csv'), await timeImport(pair, 'xlsx')];
    report('exportsAndImports', describe(exports, imports));
  }));
