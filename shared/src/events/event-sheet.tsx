import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { formatPrice } from '../rules';
import { directionOf } from '../rules/typed-text';
import { Badge } from '../ui/badge';
import { Card } from '../ui/card';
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
  const { coverImage, title, description, price, currency } = event;
  const online = event.eventType === 'online';
  return (
    <article className={styles.sheet}>
      {/* Posters come in every shape, so each is shown whole over a blur of itself. */}
      <div className={styles.poster}>
        <EventCover coverImage={coverImage} sizes={COVER_SIZES} priority className={styles.blur} />
        <EventCover coverImage={coverImage} sizes={COVER_SIZES} priority className={styles.whole} />
      </div>
      <div className={styles.details}>
        <header className={styles.heading}>
          <Badge tone="accent">{online ? 'Online' : 'In-Person Event'}</Badge>
          <h1 dir={directionOf(title)}>{title}</h1>
        </header>
        <EventFacts event={event} />
        <Card as="section" aria-label="Registration" className={styles.registration}>
          <div className={styles.terms}>
            <p>
              <strong>{formatPrice(price, currency)}</strong>
              {price > 0 && !online && event.registrationState !== 'ended' && (
                <span> paid at the door</span>
              )}
            </p>
            <SeatsBadge event={event} />
          </div>
          {children}
        </Card>
        <section className={styles.about}>
          <h2>About this event</h2>
          <p>
            <TypedText text={description} />
          </p>
        </section>
      </div>
    </article>
  );
}

export function EventSheetSkeleton(): ReactNode {
  return (
    <div role="status" aria-label="Loading the event" className={styles.sheet}>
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
