import { t } from '@foyer-club/shared/rules';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './setup-step.module.css';

interface SetupStepProps {
  title: string;
  done: boolean;
  /** The way to do it. Like the children, it is shown until the step is done. */
  action?: ReactNode;
  children: ReactNode;
}

export function SetupStep({ title, done, action, children }: SetupStepProps): ReactNode {
  const Mark = done ? CircleCheck : Circle;
  return (
    <li className={styles.step} data-done={done}>
      <Mark size={20} role="img" aria-label={done ? t('Done') : t('To do')} />
      <div className={styles.text}>
        <h3>{title}</h3>
        {!done && children}
      </div>
      {!done && action && <div className={styles.action}>{action}</div>}
    </li>
  );
}
