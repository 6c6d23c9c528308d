import { Card, useClub } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './admin-info.module.css';

/** Who is signed in, and the settings under which their events are dated and priced. */
export function AdminInfo(): ReactNode {
  const { name, email } = useUser();
  const { timeZone, currency } = useClub();
  const facts = {
    [t('Name')]: name,
    [t('Email')]: email,
    [t('Club time zone')]: timeZone,
    [t('Club currency')]: currency,
  };
  return (
    <Card as="section" flush aria-label={t('Admin info')}>
      <h2 className={styles.title}>{t('Admin info')}</h2>
      <dl>
        {Object.entries(facts).map(([term, value]) => (
          <div key={term} className={styles.fact}>
            <dt>{term}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
