import { Button, Card, readFailure, Skeleton } from '@foyer-club/shared';
import { CardLabel } from '@foyer-club/shared/internal';
import { formatNumber, t, type MenuIconName } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './count-card.module.css';
import { useAdminCountQuery, type Counted } from './counts-api';

interface CountCardProps {
  counted: Counted;
  label: string;
  icon: MenuIconName;
  /** What comes before the cause when the count cannot be read. */
  failurePrefix: string;
}

export function CountCard({ counted, label, icon, failurePrefix }: CountCardProps): ReactNode {
  const { data: count, error, refetch } = useAdminCountQuery(counted);
  return (
    <Card as="section" aria-label={label} className={styles.card}>
      <CardLabel icon={icon}>{label}</CardLabel>
      {error ? (
        <div role="alert" className={styles.failure}>
          <p>{`${failurePrefix} ${readFailure(error, t('The site cannot be reached.')).message}`}</p>
          <Button variant="secondary" size="sm" onClick={() => void refetch()}>
            {t('Try again')}
          </Button>
        </div>
      ) : (
        <p className={styles.count}>
          {count === undefined ? (
            <Skeleton width="2ch" height="1em" />
          ) : (
            formatNumber(count, { minimumIntegerDigits: 2 })
          )}
        </p>
      )}
    </Card>
  );
}
