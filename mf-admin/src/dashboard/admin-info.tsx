import { Card, useClub } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import styles from './admin-info.module.css';

/** Who is signed in, and the settings under which their events are dated and priced. */
export function AdminInfo(): ReactNode {
  const { name, email } = useUser();
  const { timeZone, currency } = useClub();
  const facts = { Name: name, Email: email, 'Club time zone': timeZone, 'Club currency': currency };
  return (
    <Card as="section" flush aria-label="Admin info">
      <h2 className={styles.title}>Admin info</h2>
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
