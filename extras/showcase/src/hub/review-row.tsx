import { Button, Card } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useUpdate, type Project } from '../data';
import { ProjectRow } from '../project/project-row';
import { RemoveProject } from '../project/remove-project';
import styles from './hub.module.css';

export function ReviewRow({
  project,
  children,
}: {
  project: Project;
  children?: ReactNode;
}): ReactNode {
  const { id, title, approved, owner } = project;
  const [update, { isLoading }] = useUpdate('projects');
  const status = (
    <>
      {children}
      {owner && <span>{t('Sent by {name}', { name: owner.name })}</span>}
    </>
  );

  function decide(): void {
    // With `ifUnchanged`, an edit that this screen has not shown yet is not approved unseen.
    void update(approved ? { id, approved: false } : { id, approved: true, ifUnchanged: project });
  }

  return (
    <Card as="li" className={styles.item}>
      <ProjectRow project={project} status={status}>
        <Button
          variant={approved ? 'secondary' : 'primary'}
          size="sm"
          busy={isLoading}
          aria-label={
            approved ? t('Take back {title}', { title }) : t('Approve {title}', { title })
          }
          onClick={decide}
        >
          {approved ? t('Take back') : t('Approve')}
        </Button>
        <RemoveProject project={project} />
      </ProjectRow>
    </Card>
  );
}
