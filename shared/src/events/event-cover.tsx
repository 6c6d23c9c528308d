import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './event-cover.module.css';

const WIDTHS = [480, 960, 1600];

interface EventCoverProps {
  /** The event's `coverImage`. */
  coverImage: string;
  /** How wide the picture is drawn, as for an `img`. */
  sizes: string;
  /** Fetches it first, for a cover that is on screen as the page opens. */
  priority?: boolean;
  className?: string;
}

/** An event's cover at the width that the screen needs. It holds a 16:9 space while it loads. */
export function EventCover({
  coverImage,
  sizes,
  priority = false,
  className,
}: EventCoverProps): ReactNode {
  const file = `/uploads/eventsImage/${encodeURIComponent(coverImage)}`;
  return (
    <img
      alt=""
      loading={priority ? 'eager' : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      sizes={sizes}
      srcSet={WIDTHS.map((width) => `${file}?w=${width} ${width}w`).join(', ')}
      src={`${file}?w=960`}
      className={clsx(styles.cover, className)}
    />
  );
}
