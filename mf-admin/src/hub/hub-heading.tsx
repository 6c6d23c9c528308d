import { ButtonLink, Link, PageHeading, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ArrowLeft, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListPath } from '../events/list/from-list';
import { EventMenu } from './event-menu';
import { EventStateBadge } from './event-state-badge';
import { EventWhen } from './event-when';
import styles from './hub-heading.module.css';
import { MY_EVENTS } from './hub-path';

export function HubHeading({ event }: { event: ClubEvent }): ReactNode {
  const listPath = useListPath();
  return (
    <>
      <Link to={listPath} className={styles.back}>
        <ArrowLeft aria-hidden size={16} />
        {listPath === MY_EVENTS ? t('My Events') : t('All Events')}
      </Link>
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
