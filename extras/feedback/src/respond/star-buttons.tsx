import { t } from '@foyer-club/shared/rules';
import { Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCreate, useUpdate, type Rating } from '../data';
import { nameStars, STARS } from '../stars';
import styles from './respond.module.css';

/** A press saves. They are not radios, whose arrow keys would save each value on the way. */
export function StarButtons({ event, ratings }: { event: string; ratings: Rating[] }): ReactNode {
  const [rating] = ratings;
  const [create] = useCreate('ratings');
  const [update] = useUpdate('ratings');
  const [press, setPress] = useState<{ stars: number; before: Rating[] }>();

  // A press shows at once, and stands until the list that it changes has been read again.
  const isSaving = press?.before === ratings;
  const shown = isSaving ? press.stars : (rating?.stars ?? 0);

  async function rate(stars: number): Promise<void> {
    if (isSaving || stars === shown) return;
    setPress({ stars, before: ratings });
    const { error } = await (rating ? update({ id: rating.id, stars }) : create({ event, stars }));
    if (error) setPress(undefined);
  }

  return (
    <div role="group" aria-label={t('Your rating')} aria-busy={isSaving} className={styles.stars}>
      {STARS.map((stars) => (
        <button
          key={stars}
          type="button"
          aria-label={nameStars(stars)}
          aria-pressed={stars === shown}
          data-lit={stars <= shown}
          onClick={() => void rate(stars)}
        >
          <Star aria-hidden />
        </button>
      ))}
    </div>
  );
}
