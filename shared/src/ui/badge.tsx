import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './badge.module.css';
import tones from './tone.module.css';

/** What a badge's or notice's colour means. */
export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
}

/** A word or two of status, with an optional icon before it. */
export function Badge({ tone = 'neutral', className, ...rest }: BadgeProps): ReactNode {
  return <span {...rest} className={clsx(styles.badge, tones[tone], className)} />;
}
