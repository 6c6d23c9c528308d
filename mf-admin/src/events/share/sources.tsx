import { Card, type EventSharing } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import { Globe, Link2, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './sources.module.css';

export function Sources({ registrations }: Pick<EventSharing, 'registrations'>): ReactNode {
  const heading = t('Where registrations came from');
  const sources = [
    { Icon: QrCode, name: t('Poster or slide'), count: registrations.poster },
    { Icon: Link2, name: t('Shared link'), count: registrations.link },
    { Icon: Globe, name: t('The site'), count: registrations.site },
  ];
  return (
    <Card as="section" aria-label={heading} className={styles.sources}>
      <h2>{heading}</h2>
      <dl>
        {sources.map(({ Icon, name, count }) => (
          <div key={name}>
            <dt>
              <Icon size={18} aria-hidden />
              {name}
            </dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      <p>{t('Only totals are kept, so a ticket that is cancelled still counts.')}</p>
    </Card>
  );
}
