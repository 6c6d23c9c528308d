import { Button, Notice } from '@foyer-club/shared';
import { useFormikContext } from '@foyer-club/shared/forms';
import { useState, type ReactNode } from 'react';
import styles from '../editor/offer.module.css';

export function RestoredNotice({ onDiscard }: { onDiscard: () => Promise<void> }): ReactNode {
  const [asking, setAsking] = useState(false);
  const { isSubmitting } = useFormikContext();
  return (
    <Notice tone={asking ? 'warning' : 'neutral'} className={styles.notice}>
      <div className={styles.offer}>
        <p>{asking ? 'Discard it? This cannot be undone.' : 'Your unsent draft was restored.'}</p>
        {asking && (
          <Button
            variant="danger"
            size="sm"
            disabled={isSubmitting}
            onClick={() => void onDiscard()}
          >
            Yes, discard
          </Button>
        )}
        <Button variant="secondary" size="sm" onClick={() => setAsking(!asking)}>
          {asking ? 'Keep draft' : 'Discard draft'}
        </Button>
      </div>
    </Notice>
  );
}
