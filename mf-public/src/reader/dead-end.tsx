import { Button, useNavigate } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Keycap } from '../frame/keycap';
import styles from './dead-end.module.css';

interface DeadEndProps {
  icon: ReactNode;
  title: string;
  children: ReactNode;
}

/** Stands in for a post that cannot be shown. */
export function DeadEnd({ icon, title, children }: DeadEndProps): ReactNode {
  const navigate = useNavigate();
  return (
    <div className={styles.deadEnd}>
      <Keycap>{icon}</Keycap>
      <h1>{title}</h1>
      <p>{children}</p>
      <Button onClick={() => void navigate('/blogs')}>{t('Return to Blog List')}</Button>
    </div>
  );
}
