import { Button } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmRemoval, type Rating } from '../data';
import { Anonymity } from './anonymity';
import { OwnComment } from './own-comment';
import styles from './respond.module.css';
import { StarButtons } from './star-buttons';

interface OwnResponseProps {
  event: string;
  /** The reader's own: one, or none yet. */
  ratings: Rating[];
}

export function OwnResponse({ event, ratings }: OwnResponseProps): ReactNode {
  const [rating] = ratings;
  const [withdrawing, setWithdrawing] = useState<Rating>();

  return (
    <>
      <StarButtons event={event} ratings={ratings} />
      <div className={styles.note}>
        <span role="status">{rating && t('Thank you, it is saved.')}</span> <Anonymity />
      </div>
      {rating && (
        <OwnComment rating={rating}>
          <Button variant="ghost" size="sm" onClick={() => setWithdrawing(rating)}>
            {t('Withdraw')}
          </Button>
        </OwnComment>
      )}
      {withdrawing && (
        <ConfirmRemoval
          collection="ratings"
          id={withdrawing.id}
          title={t('Withdraw your feedback?')}
          confirmLabel={t('Withdraw')}
          onClose={() => setWithdrawing(undefined)}
        >
          <p>{t('Your rating and any comment are deleted. You can answer again later.')}</p>
        </ConfirmRemoval>
      )}
    </>
  );
}
