import type { ReactNode } from 'react';
import styles from './subscribe-link.module.css';

/** `webcal:` makes a calendar follow the feed, where the plain address would import it once. */
export function SubscribeLink(): ReactNode {
  return (
    <p className={styles.subscribe}>
      <a href={`webcal://${location.host}/calendar.ics`}>Subscribe to our calendar</a>, or give your
      calendar app <a href="/calendar.ics">this address</a>.
    </p>
  );
}
