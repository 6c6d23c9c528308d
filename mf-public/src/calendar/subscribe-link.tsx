import { Sentence } from '@foyer-club/shared';
import { useOrigin } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { languageQuery } from './language-query';
import styles from './subscribe-link.module.css';

/** `webcal:` makes a calendar follow the feed. Android opens no such link, so Google is handed it. */
export function SubscribeLink(): ReactNode {
  const path = `/calendar.ics${languageQuery()}`;
  const feed = `webcal://${new URL(useOrigin()).host}${path}`;
  const google = `https://calendar.google.com/calendar/render?cid=${encodeURIComponent(feed)}`;
  return (
    <p className={styles.subscribe}>
      <Sentence
        text={t(
          'Subscribe to our calendar in <google>Google Calendar (Android)</google> or <apple>Apple Calendar or Outlook</apple>, or give your calendar app <feed>this address</feed>.',
        )}
        parts={{
          google: <a href={google} target="_blank" rel="noreferrer" />,
          apple: <a href={feed} />,
          feed: <a href={path} />,
        }}
      />
    </p>
  );
}
