import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Tone } from './badge';
import styles from './notice.module.css';
import tones from './tone.module.css';

const ICONS = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps extends ComponentProps<'div'> {
  tone?: Tone;
}

/** A message that stays on the page. Its role is `alert` for `danger`, and otherwise `status`. */
export function Notice({ tone = 'neutral', className, children, ...rest }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      {...rest}
      className={clsx(styles.notice, tones[tone], className)}
    >
      <Icon size={18} aria-hidden />
      <div>{children}</div>
    </div>
  );
}
