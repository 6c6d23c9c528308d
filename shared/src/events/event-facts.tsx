import { MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import { formatTime } from '../rules';
import { currentLanguage } from '../rules/language';
import { LinkedText } from '../ui/typed-text';
import styles from './event-facts.module.css';
import { eventPlace } from './event-place';

function zoneName(locale: string, timeZone: string, at: string): string {
  const format = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'shortGeneric' });
  return (
    format.formatToParts(new Date(at)).find(({ type }) => type === 'timeZoneName')?.value ??
    timeZone
  );
}

/** When and where an event or its next session happens, by the club's clocks. */
export function EventFacts({ event }: { event: ClubEvent }): ReactNode {
  const { t, say, plural, formatDate, formatDateTime } = useWords();
  const { code, locale } = say(currentLanguage);
  const { timeZone } = useClub();
  const { sessions } = event;
  const session = event.nextSession ?? sessions.at(-1);
  const { date, endDate } = session ?? event;
  const online = event.eventType === 'online';

  const datePart = (part: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(locale, { ...part, timeZone });
  const endsSameDay = formatDate(date, timeZone) === formatDate(endDate, timeZone);
  const end = say(() => (endsSameDay ? formatTime : formatDateTime)(endDate, timeZone));
  const city = timeZone.replace(/^.*\//, '').replaceAll('_', ' ');
  // A zone's id names its city in English alone.
  const zone = code === 'en' ? t('{city} time', { city }) : zoneName(locale, timeZone, date);

  return (
    <div className={styles.facts}>
      <span className={styles.tile} aria-hidden>
        <span className={styles.month} suppressHydrationWarning>
          {datePart({ month: 'short' })}
        </span>
        {datePart({ day: 'numeric' })}
      </span>
      <p>
        <time dateTime={date} suppressHydrationWarning>
          {formatDateTime(date, timeZone)}
        </time>
        <small suppressHydrationWarning>
          {t('{weekday}, until {end} · {zone}', {
            weekday: datePart({ weekday: 'long' }),
            end,
            zone,
          })}
        </small>
        {session && sessions.length > 1 && (
          <small>
            <bdi>{session.name}</bdi> ·{' '}
            {plural(sessions.length, '{count} session', '{count} sessions')}
          </small>
        )}
      </p>
      <span className={styles.tile} aria-hidden>
        {online ? <Video size={20} /> : <MapPin size={20} />}
      </span>
      <p>
        <bdi>
          <LinkedText text={say(() => eventPlace(event))} />
        </bdi>
        {online && <small>{t('The meeting link comes with your ticket.')}</small>}
      </p>
    </div>
  );
}
