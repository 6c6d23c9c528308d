import { Button, type ClubEvent } from '@foyer-club/shared';
import { ImageField, useFormikContext } from '@foyer-club/shared/forms';
import { isDrawnCover } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './event-fields.module.css';
import type { EventValues } from './event-values';

export function CoverField({ saved }: { saved?: ClubEvent }): ReactNode {
  const { values, setValues } = useFormikContext<EventValues>();
  const { coverImage: chosen, storedCover } = values;
  const hasCover = Boolean(chosen ?? storedCover);
  const shown =
    saved && !storedCover && isDrawnCover(saved.coverImage) ? saved.coverImage : storedCover;
  const format = saved
    ? t('PNG or JPG no bigger than 800px width and height is enough. A larger one works too.')
    : t('PNG or JPG, wide or portrait.');
  const drawn = t('Without one, a cover is drawn from the title and the club’s colour.');

  return (
    <div className={styles.cover}>
      <ImageField
        name="coverImage"
        label={t('Cover Image')}
        hint={hasCover ? format : `${format} ${drawn}`}
        currentUrl={shown && `/uploads/eventsImage/${shown}?w=960`}
      />
      {hasCover && (
        <Button
          variant="secondary"
          size="sm"
          // A picture that was chosen by mistake gives way to the stored one.
          onClick={() =>
            void setValues({ ...values, coverImage: null, storedCover: chosen ? storedCover : '' })
          }
        >
          <Trash2 aria-hidden />
          {t('Remove Image')}
        </Button>
      )}
    </div>
  );
}
