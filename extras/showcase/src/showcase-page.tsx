import { ButtonLink, EmptyState, Link, PageHeading, SitePage, useParams } from '@foyer-club/shared';
import { Loaded, useEvent } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import { Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { OwnProject } from './entry/own-project';
import { AllProjects } from './gallery/all-projects';
import styles from './layout.module.css';

export default function ShowcasePage(): ReactNode {
  const { id = '' } = useParams();
  const read = useEvent(id);
  const eventPage = `/events/${id}`;
  const lead = (
    <Link to={eventPage} dir="auto">
      {read.data?.title}
    </Link>
  );

  return (
    <SitePage>
      <PageHeading title={t('Showcase')} lead={read.data && lead} />
      <Loaded read={read}>
        {(event) =>
          event.modules?.includes('showcase') ? (
            <div key={event.id} className={styles.sections}>
              <OwnProject event={event.id} />
              <AllProjects event={event} />
            </div>
          ) : (
            <EmptyState
              icon={<Images />}
              title={t('This event has no showcase right now')}
              action={<ButtonLink to={eventPage}>{t('Go to the Event')}</ButtonLink>}
            />
          )
        }
      </Loaded>
    </SitePage>
  );
}
