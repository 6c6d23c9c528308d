import { MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useClub } from '../platform/club';
import { formatDate, formatDateTime, formatTime } from '../rules';
import { LinkedText } from '../ui/typed-text';
import styles from './event-facts.module.css';
import { eventPlace } from './event-place';

/** When and where an event happens, by the club's clocks. */
export function EventFacts({ event }: { event: ClubEvent }): ReactNode {
  const { timeZone } = useClub();
  const { date, endDate } = event;
  const online = event.eventType === 'online';

  const datePart = (part: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString('en-US', { ...part, timeZone });
  const endsSameDay = formatDate(date, timeZone) === formatDate(endDate, timeZone);
  const end = (endsSameDay ? formatTime : formatDateTime)(endDate, timeZone);
  const city = timeZone.replace(/^.*\//, '').replaceAll('_', ' ');

  return (
    <div className={styles.facts}>
      <span className={styles.tile} aria-hidden>
        <span className={styles.month}>{datePart({ month: 'short' })}</span>
        {datePart({ day: 'numeric' })}
      </span>
      <p>
        <time dateTime={date}>{formatDateTime(date, timeZone)}</time>
        <small>{`${datePart({ weekday: 'long' })}, until ${end} · ${city} time`}</small>
      </p>
      <span className={styles.tile} aria-hidden>
        {online ? <Video size={20} /> : <MapPin size={20} />}
      </span>
      <p>
        <bdi>
          <LinkedText text={eventPlace(event)} />
        </bdi>
        {online && <small>The meeting link comes with your ticket.</small>}
      </p>
    </div>
  );
}
