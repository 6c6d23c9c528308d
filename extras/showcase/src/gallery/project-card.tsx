import { Badge, Button, Card, Slot, type ClubEvent } from '@foyer-club/shared';
import { plural, t } from '@foyer-club/shared/rules';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '../data';
import { ProjectPicture } from '../project/project-picture';
import { ProjectText } from '../project/project-text';
import type { Ballot } from '../voting/use-ballot';
import styles from './gallery.module.css';

declare module '@foyer-club/shared' {
  interface SlotProps {
    /** Under a project's words in the gallery: for a prize, say, or a judge's score. */
    'showcase:project': { event: ClubEvent; project: { id: string; title: string; team: string } };
  }
}

interface Props {
  event: ClubEvent;
  project: Project;
  votes: number | undefined;
  ballot: Ballot;
}

export function ProjectCard({ event, project, votes, ballot }: Props): ReactNode {
  const { id, title, team } = project;
  const isChosen = ballot.choice === id;
  const hasTotal = votes !== undefined && event.eventType !== 'online';

  return (
    <Card as="li" className={styles.card} data-chosen={isChosen}>
      <ProjectPicture project={project} />
      <div className={styles.body}>
        <ProjectText project={project} />
        <Slot name="showcase:project" props={{ event, project: { id, title, team } }} />
      </div>
      <div className={styles.votes}>
        <span>{hasTotal && plural(votes, '{count} vote', '{count} votes')}</span>
        {ballot.isOpen && (
          <Button
            variant={isChosen ? 'primary' : 'secondary'}
            size="sm"
            aria-label={t('Vote for {title}', { title })}
            aria-pressed={isChosen}
            // A double click would cast the vote and take it back.
            onClick={({ detail: clicks }) => clicks < 2 && void ballot.press(id)}
          >
            <Heart aria-hidden fill={isChosen ? 'currentColor' : 'none'} />
            {t('Vote')}
          </Button>
        )}
        {!ballot.isOpen && isChosen && <Badge tone="accent">{t('Your vote')}</Badge>}
      </div>
    </Card>
  );
}
