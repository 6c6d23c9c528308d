import { ButtonLink, type SlotProps } from '@foyer-club/shared';
import { plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useList } from '../data';
import styles from '../layout.module.css';
import { Gallery } from './gallery';

const SHOWN = 6;

export default function EventSection({ event }: SlotProps['event-sections']): ReactNode {
  const where = { event: event.id, approved: true };
  const projects = useList('projects', { where, size: SHOWN, live: true });
  const { total = 0 } = projects;

  return (
    <section className={styles.section}>
      <div className={styles.heading}>
        <h2>{t('Showcase')}</h2>
        <ButtonLink to={`/showcase/${event.id}`} variant="secondary" size="sm">
          {total > SHOWN
            ? plural(total, 'See {count} Project', 'See All {count} Projects')
            : t('Open the Showcase')}
        </ButtonLink>
      </div>
      {projects.data?.length === 0 ? (
        <p className={styles.note}>
          {t('Ticket holders’ projects appear here once a host approves them.')}
        </p>
      ) : (
        <Gallery event={event} projects={projects} />
      )}
    </section>
  );
}
