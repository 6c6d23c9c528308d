import { ButtonLink, Notice, useParams } from '@foyer-club/shared';
import { useEvent } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useSettings } from '../data';
import styles from '../layout.module.css';
import { Queue } from './queue';
import { Ranking } from './ranking';

export default function ShowcaseTab(): ReactNode {
  const { id: event = '' } = useParams();
  const isOnline = useEvent(event).data?.eventType === 'online';
  const isClosed = useSettings({ live: true }).data?.votingOpen === false;

  return (
    <div key={event} className={styles.sections}>
      <div className={styles.heading}>
        <p className={styles.note}>
          {t('Nothing is public until you approve it. An edited project needs approval again.')}
        </p>
        <ButtonLink to={`/showcase/${event}`} variant="secondary" size="sm">
          {t('Open the Showcase')}
        </ButtonLink>
      </div>
      {isOnline && (
        <Notice tone="warning">
          {t(
            'Nobody is checked in at an online event, so nobody can vote. The gallery still works.',
          )}
        </Notice>
      )}
      {!isOnline && isClosed && (
        <Notice>{t('Voting is closed. An admin can open it on the Modules page.')}</Notice>
      )}
      <Queue event={event} />
      <Ranking event={event} />
    </div>
  );
}
