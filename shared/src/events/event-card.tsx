import { MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../api/generated-types';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import { directionOf } from '../rules/typed-text';
import { Card } from '../ui/card';
import { Skeleton } from '../ui/skeleton';
import styles from './event-card.module.css';
import { eventPlace } from './event-place';
import { eventPrice } from './event-price';
import { SeatsBadge } from './seats-badge';
import { WholeCover } from './whole-cover';

interface EventCardProps {
  event: ClubEvent;
  /** Drawn over the cover's corner. */
  badge?: ReactNode;
  /** The card's buttons, which share its last row. */
  children?: ReactNode;
}

/** An event in a list, as an `article` with an `h3`. Its title leads to the event's public page. */
export function EventCard({ event, badge, children }: EventCardProps): ReactNode {
  const { say, plural, formatEventTime } = useWords();
  const { timeZone } = useClub();
  const when = event.nextSession ?? event;
  const { length: sessions } = event.sessions;
  const PlaceIcon = event.eventType === 'online' ? Video : MapPin;
  return (
    <Card as="article" flush className={styles.card}>
      <WholeCover coverImage={event.coverImage} sizes="(min-width: 44rem) 24rem, 92vw" />
      {badge && <div className={styles.badge}>{badge}</div>}
      <div className={styles.body}>
        <time dateTime={when.date} suppressHydrationWarning className={styles.date}>
          {formatEventTime(when, timeZone)}
          {sessions > 1 && ` · ${plural(sessions, '{count} session', '{count} sessions')}`}
        </time>
        <h3 dir={directionOf(event.title)} className={styles.title}>
          <Link to={`/events/${event.id}`}>{event.title}</Link>
        </h3>
        <p dir="auto" className={styles.place}>
          <PlaceIcon size={16} aria-hidden />
          <span>{say(() => eventPlace(event))}</span>
        </p>
        <p className={styles.terms}>
          <span suppressHydrationWarning>{say(() => eventPrice(event))}</span>
          <SeatsBadge event={event} />
        </p>
        {children && <div className={styles.actions}>{children}</div>}
      </div>
    </Card>
  );
}

/** Holds the place of an `EventCard` that has buttons. */
export function EventCardSkeleton(): ReactNode {
  return (
    <Card flush className={styles.card}>
      <Skeleton className={styles.coverSkeleton} />
      <div className={styles.body}>
        <Skeleton width="55%" height="1.15rem" />
        <Skeleton width="85%" height="1.45rem" />
        <Skeleton width="40%" height="1.35rem" />
        <div className={styles.terms}>
          <Skeleton width="25%" height="1.55rem" />
        </div>
        <div className={styles.actions}>
          <Skeleton height="var(--control-height)" />
        </div>
      </div>
    </Card>
  );
}
