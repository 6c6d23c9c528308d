import { Button, Notice } from '@foyer-club/shared';
import { useFormikContext } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import styles from '../editor/offer.module.css';

interface RestoredNoticeProps {
  isOlderThanPost: boolean;
  onDiscard: () => Promise<void>;
}

export function RestoredNotice({ isOlderThanPost, onDiscard }: RestoredNoticeProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const { isSubmitting } = useFormikContext();
  const news = isOlderThanPost
    ? t(
        'Your unsent draft was restored, but the post has been changed since you wrote it. Where the same text was changed, saving asks which to keep.',
      )
    : t('Your unsent draft was restored.');
  return (
    <Notice tone={asking || isOlderThanPost ? 'warning' : 'neutral'} className={styles.notice}>
      <div className={styles.offer}>
        <p>{asking ? t('Discard it? This cannot be undone.') : news}</p>
        {asking && (
          <Button
            variant="danger"
            size="sm"
            disabled={isSubmitting}
            onClick={() => void onDiscard()}
          >
            {t('Yes, discard')}
          </Button>
        )}
        <Button variant="secondary" size="sm" onClick={() => setAsking(!asking)}>
          {asking ? t('Keep draft') : t('Discard draft')}
        </Button>
      </div>
    </Notice>
  );
}
