import { useOrigin } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import styles from './subscribe-link.module.css';

/** `webcal:` makes a calendar follow the feed. Android opens no such link, so Google is handed it. */
export function SubscribeLink(): ReactNode {
  const feed = `webcal://${new URL(useOrigin()).host}/calendar.ics`;
  const google = `https://calendar.google.com/calendar/render?cid=${encodeURIComponent(feed)}`;
  return (
    <p className={styles.subscribe}>
      Subscribe to our calendar in{' '}
      <a href={google} target="_blank" rel="noreferrer">
        Google Calendar (Android)
      </a>{' '}
      or <a href={feed}>Apple Calendar or Outlook</a>, or give your calendar app{' '}
      <a href="/calendar.ics">this address</a>.
    </p>
  );
}
