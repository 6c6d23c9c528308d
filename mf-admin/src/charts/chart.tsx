import { isRightToLeft } from '@foyer-club/shared/internal/rules';
import { formatNumber } from '@foyer-club/shared/rules';
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { ChartTable } from './chart-table';
import styles from './chart.module.css';
import { Bars, Line, type ChartPoint } from './marks';

const MARKS = { bar: Bars, line: Line };
// As many as fit side by side on a phone.
const MOST_LABELS = 4;

interface ChartProps {
  kind: keyof typeof MARKS;
  /** What the chart shows, in a sentence. It stands in for the picture. */
  summary: string;
  /** What the labels and the values are, such as `['Time', 'Arrivals']`. */
  columns: readonly [string, string];
  /** Evenly spaced, with whole values from zero up. */
  points: ChartPoint[];
}

/** One series, with its numbers in a table below. It is laid out in percent, so it fits any box. */
export function Chart({ kind, summary, columns, points }: ChartProps): ReactNode {
  const highest = Math.max(1, ...points.map(({ value }) => value));
  const y = scaleLinear([0, highest], [100, 0]).nice(4);
  // Time runs the way that the page is read.
  const isMirrored = isRightToLeft();
  const x = scaleLinear([-0.5, points.length - 0.5], isMirrored ? [100, 0] : [0, 100]);
  const ticks = y.ticks(4).filter(Number.isInteger);
  const labelEvery = Math.ceil(points.length / MOST_LABELS);
  const Marks = MARKS[kind];

  return (
    <div className={styles.chart}>
      <svg role="img" aria-label={summary} className={styles.plot}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} className={styles.grid} />
            <text
              x={`${x(-0.5)}%`}
              dx={isMirrored ? 8 : -8}
              y={`${y(tick)}%`}
              dy="0.35em"
              textAnchor="end"
            >
              {formatNumber(tick)}
            </text>
          </g>
        ))}
        <Marks points={points} x={x} y={y} />
        {points.map(
          ({ label }, index) =>
            index % labelEvery === 0 && (
              <text key={index} x={`${x(index)}%`} y="100%" dy="1.6em" textAnchor="middle">
                {label}
              </text>
            ),
        )}
      </svg>
      <ChartTable columns={columns} points={points} />
    </div>
  );
}
