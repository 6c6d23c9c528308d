import { EventCover, eventPlace, Link, useClub, type ClubEvent } from '@foyer-club/shared';
import { defineEndpoints, LinkedText, request, useSecondsUntil } from '@foyer-club/shared/internal';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import { useEffect, type ReactNode } from 'react';
import styles from './countdown.module.css';
import { DigitKeys } from './digit-keys';

/** A device whose clock is ahead reaches zero before the server does, so it has to ask again. */
const ASK_AGAIN_MS = 10_000;

const { usePublicClosestEventQuery } = defineEndpoints((build) => ({
  publicClosestEvent: build.query({
    query: () => request('GET /events/closestEvent'),
    extraOptions: { anonymous: true },
    providesTags: ['Event'],
  }),
}));

/** The time until the next event or session starts. Every state takes the same space. */
export function Countdown(): ReactNode {
  const { data, error } = usePublicClosestEventQuery();
  useEffect(() => {
    // eslint-disable-next-line texts/literal -- For the console.
    if (error) console.error('Error fetching the closest event:', error);
  }, [error]);

  if (error) return <Waiting message={t('Coming Soon!')} />;
  if (data === undefined) return <Waiting message={t('Loading...')} />;
  const reply: Partial<ClubEvent & { message: string }> = { ...data };
  if (Number.isNaN(Date.parse(reply.date ?? '')))
    return <Waiting message={reply.message ?? t('No valid event data available.')} />;
  return <NextEvent event={data as ClubEvent} />;
}

function Waiting({ message }: { message: string }): ReactNode {
  return (
    <div className={styles.countdown}>
      <div className={styles.event}>
        <div className={styles.text}>
          <p className={styles.kicker}>{t('Next up')}</p>
          <p role="status" className={styles.message}>
            {message}
          </p>
        </div>
      </div>
      <DigitKeys />
    </div>
  );
}

function NextEvent({ event }: { event: ClubEvent }): ReactNode {
  const { timeZone } = useClub();
  const when = event.nextSession ?? event;
  const seconds = useSecondsUntil(when.date);
  const started = seconds === 0;
  usePublicClosestEventQuery(undefined, { skip: !started, pollingInterval: ASK_AGAIN_MS });

  return (
    <div className={styles.countdown}>
      <div className={styles.event}>
        <EventCover coverImage={event.coverImage} sizes="11rem" className={styles.cover} />
        <div className={styles.text}>
          <p className={styles.kicker}>{started ? t('Starting now') : t('Next up')}</p>
          <Link to={`/events/${event.id}`} className={styles.title}>
            <bdi>{event.title}</bdi>
          </Link>
          <p className={styles.facts}>
            <time dateTime={when.date} suppressHydrationWarning>
              {formatEventTime(when, timeZone)}
            </time>{' '}
            ·{' '}
            <bdi>
              <LinkedText text={eventPlace(event)} />
            </bdi>
          </p>
        </div>
      </div>
      <DigitKeys seconds={seconds} />
    </div>
  );
}
