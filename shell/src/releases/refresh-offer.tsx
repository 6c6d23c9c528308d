import { Button, Card } from '@foyer-club/shared';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import styles from './refresh-offer.module.css';
import { useNewRelease } from './use-new-release';

/** Only ever an offer: the tab may hold a half-filled form, and its own files stay served. */
export function RefreshOffer({ running }: { running: RegistryModule[] }): ReactNode {
  const release = useNewRelease(running);
  const [declined, setDeclined] = useState<string>();
  if (release === undefined || release === declined) return null;

  return (
    <aside aria-label={t('Update', { context: 'noun' })} className={styles.offer}>
      <Card className={styles.card}>
        <p role="status">
          {t('The site has been updated. Finish what you are typing, then refresh.')}
        </p>
        <Button size="sm" onClick={() => location.reload()}>
          {t('Refresh')}
        </Button>
        <Button size="sm" variant="ghost" onClick={() => setDeclined(release)}>
          {t('Later')}
        </Button>
      </Card>
    </aside>
  );
}
