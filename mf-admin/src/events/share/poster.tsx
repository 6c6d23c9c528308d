import { EventCover, eventPlace, useClub, type EventSharing } from '@foyer-club/shared';
import { directionOf } from '@foyer-club/shared/internal/rules';
import { formatEventTime, formatPrice, t } from '@foyer-club/shared/rules';
import { CalendarDays, MapPin, Ticket, Video } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import styles from './poster.module.css';

export type Format = 'a4' | 'slide';

/** Paper needs the largest copy, however small the preview is. */
const COVER_SIZES = '1600px';

/** Longer titles are set smaller, so that each fills about the same space. */
const titleScale = ({ length }: string): number => Math.min(1, Math.sqrt(28 / length));

/** An event on one sheet, which fills its container at any size. */
export function Poster({ sharing, format }: { sharing: EventSharing; format: Format }): ReactNode {
  const { event, address, qrCode } = sharing;
  const { name, logo, timeZone } = useClub();
  const Place = event.eventType === 'online' ? Video : MapPin;
  const pathAt = address.lastIndexOf('/e/');
  const [host, path] = [address.slice(0, pathAt), address.slice(pathAt)];
  const fit = {
    '--title-scale': titleScale(event.title),
    '--address-letters': Math.max(host.length, path.length),
  } as CSSProperties;

  return (
    <article className={`${styles.sheet} ${styles[format]}`} style={fit}>
      <p className={styles.club}>
        {logo ? <img src={`${logo}?w=480`} alt="" /> : <span className={styles.dash} />}
        <bdi>{name}</bdi>
      </p>
      <div className={styles.cover}>
        {[styles.blur, styles.whole].map((layer) => (
          <EventCover
            key={layer}
            coverImage={event.coverImage}
            sizes={COVER_SIZES}
            priority
            className={layer}
          />
        ))}
      </div>
      <div className={styles.words}>
        <h2 dir={directionOf(event.title)}>{event.title}</h2>
        <ul>
          <li>
            <CalendarDays aria-hidden />
            <span>{formatEventTime(event, timeZone)}</span>
          </li>
          <li>
            <Place aria-hidden />
            <bdi>{eventPlace(event)}</bdi>
          </li>
          <li>
            <Ticket aria-hidden />
            <span>{formatPrice(event.price, event.currency)}</span>
          </li>
        </ul>
      </div>
      <div className={styles.invitation}>
        <div>
          <p className={styles.call}>{t('Scan to join, or visit')}</p>
          <p className={styles.address} dir="ltr">
            <span>{host}</span>
            <span>{path}</span>
          </p>
        </div>
        <svg
          viewBox={`0 0 ${qrCode.size} ${qrCode.size}`}
          role="img"
          aria-label={t('QR code of {address}', { address })}
        >
          <path d={qrCode.path} />
        </svg>
      </div>
    </article>
  );
}
