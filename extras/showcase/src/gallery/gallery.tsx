import { EmptyState, Skeleton, type ClubEvent } from '@foyer-club/shared';
import { Loaded, type Read } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import { Images } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '../data';
import layout from '../layout.module.css';
import { BallotNote } from '../voting/ballot-note';
import { useBallot } from '../voting/use-ballot';
import { useTotals } from '../voting/use-totals';
import styles from './gallery.module.css';
import { ProjectCard } from './project-card';

interface Props {
  event: ClubEvent;
  projects: Read<Project[]>;
}

export function Gallery({ event, projects }: Props): ReactNode {
  const ballot = useBallot(event.id);
  const votesFor = useTotals(event.id);
  const loading = (
    <div className={styles.grid}>
      {[1, 2, 3].map((key) => (
        <Skeleton key={key} height="24rem" />
      ))}
    </div>
  );
  const empty = (
    <EmptyState icon={<Images />} title={t('No projects to show')}>
      {t('Ticket holders’ projects appear here once a host approves them.')}
    </EmptyState>
  );

  return (
    <Loaded read={projects} loading={loading} empty={empty}>
      {(rows) => (
        <>
          <p role="status" className={layout.note}>
            <BallotNote event={event} ballot={ballot} />
          </p>
          <ul className={styles.grid}>
            {rows.map((project) => (
              <ProjectCard
                key={project.id}
                event={event}
                project={project}
                votes={votesFor(project.id)}
                ballot={ballot}
              />
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
