import { ButtonLink, PageHeading, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListPath } from '../events/list/from-list';
import { BackLink } from '../panel/back-link';
import { EventMenu } from './event-menu';
import { EventStateBadge } from './event-state-badge';
import { EventWhen } from './event-when';
import styles from './hub-heading.module.css';
import { MY_EVENTS } from './hub-path';

export function HubHeading({ event }: { event: ClubEvent }): ReactNode {
  const listPath = useListPath();
  return (
    <>
      <BackLink to={listPath}>{listPath === MY_EVENTS ? t('My Events') : t('All Events')}</BackLink>
      <PageHeading
        title={event.title}
        lead={
          <span className={styles.facts}>
            <EventStateBadge event={event} />
            <EventWhen event={event} />
          </span>
        }
        actions={
          <>
            <ButtonLink to={`/events/${event.id}`} variant="secondary">
              <Eye aria-hidden />
              {event.visibility === 'draft' ? t('Preview') : t('View Page')}
            </ButtonLink>
            <EventMenu event={event} />
          </>
        }
      />
    </>
  );
}
