import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { Prose } from '../blogs/prose';
import { useWords } from '../platform/words';
import { directionOf } from '../rules/typed-text';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Sentence } from '../ui/sentence';
import { Skeleton } from '../ui/skeleton';
import { TypedText } from '../ui/typed-text';
import { DraftNotice } from './draft-notice';
import { EventFacts } from './event-facts';
import { eventPrice } from './event-price';
import styles from './event-sheet.module.css';
import { SeatsBadge } from './seats-badge';
import { SessionList } from './session-list';
import { TicketTypeList } from './ticket-type-list';
import { WholeCover } from './whole-cover';

const COVER_SIZES = '(min-width: 56rem) 35rem, 92vw';

interface EventSheetProps {
  event: ClubEvent;
  canManage: boolean;
  children: ReactNode;
}

/** Everything that the public knows about an event. */
export function EventSheet({ event, canManage, children }: EventSheetProps): ReactNode {
  const { t, say } = useWords();
  const { coverImage, title, description, price } = event;
  const online = event.eventType === 'online';
  const isPaidAtDoor = price > 0 && !online && event.registrationState !== 'ended';
  const amount = <strong suppressHydrationWarning>{say(() => eventPrice(event))}</strong>;
  return (
    <article className={styles.sheet}>
      {event.visibility === 'draft' && <DraftNotice publishAt={event.publishAt} />}
      <WholeCover coverImage={coverImage} sizes={COVER_SIZES} priority className={styles.poster} />
      <div className={styles.details}>
        <header className={styles.heading}>
          <Badge tone="accent">{online ? t('Online') : t('In-Person Event')}</Badge>
          {canManage && (
            <ButtonLink
              to={`/manage/events/${event.id}`}
              variant="secondary"
              size="sm"
              className={styles.manage}
            >
              {t('Manage')}
            </ButtonLink>
          )}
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
          <TicketTypeList event={event} />
          {children}
        </Card>
        <section className={styles.about}>
          <h2>{t('About this event')}</h2>
          {event.descriptionText === undefined ? (
            <p>
              <TypedText text={description} />
            </p>
          ) : (
            <Prose html={event.descriptionHtml} />
          )}
        </section>
        {event.sessions.length > 0 && (
          <section className={styles.about}>
            <h2>{t('Sessions')}</h2>
            <SessionList event={event} />
          </section>
        )}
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
