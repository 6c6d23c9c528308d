import { formatDigits } from '@foyer-club/shared/internal/rules';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import styles from './chart.module.css';

export interface ChartPoint {
  /** Short enough for the axis. */
  label: string;
  /** For the tooltip and the table, where the label alone says too little. */
  fullLabel?: string;
  value: number;
}

interface MarksProps {
  points: ChartPoint[];
  /** From a point's index, and from a value, to percent of the plot. */
  x: (index: number) => number;
  y: (value: number) => number;
}

const BAR_SHARE = 0.76;
const WIDEST_BAR = 12;

const tooltipOf = ({ label, fullLabel = label, value }: ChartPoint): string =>
  `${fullLabel}: ${formatDigits(value)}`;

export function Bars({ points, x, y }: MarksProps): ReactNode {
  const width = Math.min(WIDEST_BAR, Math.abs(x(1) - x(0)) * BAR_SHARE);
  return points.map((point, index) => (
    <rect
      key={index}
      x={`${x(index) - width / 2}%`}
      y={`${y(point.value)}%`}
      width={`${width}%`}
      height={`${y(0) - y(point.value)}%`}
      rx={2}
      className={styles.mark}
    >
      <title>{tooltipOf(point)}</title>
    </rect>
  ));
}

export function Line({ points, x, y }: MarksProps): ReactNode {
  const path = line()(points.map(({ value }, index) => [x(index), y(value)]));
  return (
    <>
      {/* A path takes no percentages, so it gets a box that is 100 units each way. */}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
        <path d={path ?? undefined} className={styles.line} />
      </svg>
      {points.map((point, index) => (
        <circle
          key={index}
          cx={`${x(index)}%`}
          cy={`${y(point.value)}%`}
          r={3}
          className={styles.mark}
        >
          <title>{tooltipOf(point)}</title>
        </circle>
      ))}
    </>
  );
}
