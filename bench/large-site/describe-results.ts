import { figure, markdownTable, times, type Result } from '../support/report';
import type { Timing } from './call';
import type { Export } from './exports';

const MOST = 2;
/** For each row of an export or import, ten times as long. */
const LINEAR = 1.25;
/** The share of a streamed export's time that its first byte, or any other request, may wait. */
const STREAMED = 0.25;

export interface Measured {
  embedded: Timing[];
  postgres?: Timing[];
  exports: Export[];
  imports: Timing[];
}

const worstOf = (timings: Timing[]): Timing => timings.toSorted((a, b) => b.ratio - a.ratio)[0];

const nameOf = ({ name, perRow }: Timing): string => (perRow ? `${name} (per row)` : name);

function cellsOf({ small, large, ratio }: Timing, most = MOST): string[] {
  const shown = ratio > most ? `**${times(ratio)}**` : times(ratio);
  return [figure(small, 2), figure(large, 2), shown];
}

function summarise(timings: Timing[]): string {
  const within = timings.filter(({ ratio }) => ratio <= MOST).length;
  const perRow = timings.filter((timing) => timing.perRow).length;
  const worst = worstOf(timings);
  return `${within} of ${timings.length} calls within ${MOST}× (${perRow} are whole lists, compared per row), worst ${times(worst.ratio)} (${nameOf(worst)}: ${figure(worst.large, 1)} against ${figure(worst.small, 1)} ms)`;
}

function tablesOf({ embedded, postgres, exports, imports }: Measured): string[] {
  const heads = ['Small, ms', 'Large, ms', 'Ratio'];
  return [
    ...Object.entries({ embedded, ...(postgres && { PostgreSQL: postgres }) }).map(
      ([where, timings]) =>
        markdownTable([
          [`Call, ${where}`, ...heads],
          ...timings.map((timing) => [nameOf(timing), ...cellsOf(timing)]),
        ]),
    ),
    markdownTable([
      [
        'Export or import, embedded',
        ...heads,
        'Large: first byte, ms',
        'Others’ longest wait, ms',
        'Memory’s rise, MB',
      ],
      ...exports.map(({ stream, ...timing }) => [
        ...[nameOf(timing), ...cellsOf(timing, LINEAR)],
        ...[stream.firstByte, stream.longestWait, stream.growth].map((value) => figure(value, 1)),
      ]),
      ...imports.map((timing) => [nameOf(timing), ...cellsOf(timing, LINEAR), '', '', '']),
    ]),
  ];
}

export function describeResults(measured: Measured): Result {
  const { embedded, postgres, exports, imports } = measured;
  const [worst, perRow] = [worstOf(embedded).ratio, worstOf([...exports, ...imports]).ratio];
  const isStreamed = exports.every(
    ({ stream }) => Math.max(stream.firstByte, stream.longestWait) <= stream.time * STREAMED,
  );
  return {
    measured: `${times(worst)} at worst; exports and imports ${times(perRow)} per row, exports ${isStreamed ? '' : 'not '}streamed`,
    figures: summarise(embedded) + (postgres ? `. On PostgreSQL, ${summarise(postgres)}` : ''),
    met: worst <= MOST && perRow <= LINEAR && isStreamed,
    details: tablesOf(measured).join('\n\n'),
  };
}
