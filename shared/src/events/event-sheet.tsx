import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useWords } from '../platform/words';
import { directionOf } from '../rules/typed-text';
import { Badge } from '../ui/badge';
import { Card } from '../ui/card';
import { Sentence } from '../ui/sentence';
import { Skeleton } from '../ui/skeleton';
import { TypedText } from '../ui/typed-text';
import { EventCover } from './event-cover';
import { EventFacts } from './event-facts';
import styles from './event-sheet.module.css';
import { SeatsBadge } from './seats-badge';

const COVER_SIZES = '(min-width: 56rem) 35rem, 92vw';

interface EventSheetProps {
  event: ClubEvent;
  children: ReactNode;
}

/** Everything that the public knows about an event. */
export function EventSheet({ event, children }: EventSheetProps): ReactNode {
  const { t, formatPrice } = useWords();
  const { coverImage, title, description, price, currency } = event;
  const online = event.eventType === 'online';
  const isPaidAtDoor = price > 0 && !online && event.registrationState !== 'ended';
  const amount = <strong suppressHydrationWarning>{formatPrice(price, currency)}</strong>;
  return (
    <article className={styles.sheet}>
      {/* Posters come in every shape, so each is shown whole over a blur of itself. */}
      <div className={styles.poster}>
        <EventCover coverImage={coverImage} sizes={COVER_SIZES} priority className={styles.blur} />
        <EventCover coverImage={coverImage} sizes={COVER_SIZES} priority className={styles.whole} />
      </div>
      <div className={styles.details}>
        <header className={styles.heading}>
          <Badge tone="accent">{online ? t('Online') : t('In-Person Event')}</Badge>
          <h1 dir={directionOf(title)}>{title}</h1>
        </header>
        <EventFacts event={event} />
        <Card as="section" aria-label={t('Registration')} className={styles.registration}>
          <div className={styles.terms}>
            <p>
              {isPaidAtDoor ? (
                <Sentence
                  text={t('<price/> <note>paid at the door</note>')}
                  parts={{ price: amount, note: <span /> }}
                />
              ) : (
                amount
              )}
            </p>
            <SeatsBadge event={event} />
          </div>
          {children}
        </Card>
        <section className={styles.about}>
          <h2>{t('About this event')}</h2>
          <p>
            <TypedText text={description} />
          </p>
        </section>
      </div>
    </article>
  );
}

export function EventSheetSkeleton(): ReactNode {
  const { t } = useWords();
  return (
    <div role="status" aria-label={t('Loading the event')} className={styles.sheet}>
      <div className={styles.poster}>
        <Skeleton height="100%" />
      </div>
      <div className={styles.details}>
        <Skeleton width="80%" height="5rem" />
        <Skeleton width="55%" height="7rem" />
        <Skeleton height="11rem" />
      </div>
    </div>
  );
}
