import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { EventCover } from './event-cover';
import styles from './whole-cover.module.css';

/** Posters come in every shape, so each is shown whole over a blur of itself. */
export function WholeCover({ className, ...cover }: ComponentProps<typeof EventCover>): ReactNode {
  return (
    <div className={clsx(styles.frame, className)}>
      <EventCover {...cover} className={styles.blur} />
      <EventCover {...cover} className={styles.whole} />
    </div>
  );
}
