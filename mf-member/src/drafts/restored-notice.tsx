import { Button, Notice } from '@foyer-club/shared';
import { useFormikContext } from '@foyer-club/shared/forms';
import { useState, type ReactNode } from 'react';
import styles from '../editor/offer.module.css';

interface RestoredNoticeProps {
  isOlderThanPost: boolean;
  onDiscard: () => Promise<void>;
}

const RESTORED = 'Your unsent draft was restored.';
const OLDER =
  'Your unsent draft was restored, but the post has been changed since you wrote it. Where the same text was changed, saving asks which to keep.';

export function RestoredNotice({ isOlderThanPost, onDiscard }: RestoredNoticeProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const { isSubmitting } = useFormikContext();
  const news = isOlderThanPost ? OLDER : RESTORED;
  return (
    <Notice tone={asking || isOlderThanPost ? 'warning' : 'neutral'} className={styles.notice}>
      <div className={styles.offer}>
        <p>{asking ? 'Discard it? This cannot be undone.' : news}</p>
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
