import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useHydrated } from '../platform/use-hydrated';
import styles from './skeleton.module.css';

interface SkeletonProps {
  /** A CSS length. The full width unless given. */
  width?: string | number;
  /** A CSS length. One line of text unless given. */
  height?: string | number;
  className?: string;
}

/** Holds the place of content that is on its way. Screen readers skip it. */
export function Skeleton({ width, height, className }: SkeletonProps): ReactNode {
  const hydrated = useHydrated();
  return (
    <span
      aria-hidden
      className={clsx(styles.skeleton, className)}
      style={hydrated ? { inlineSize: width, blockSize: height } : undefined}
    />
  );
}
