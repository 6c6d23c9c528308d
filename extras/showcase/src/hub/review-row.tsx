import { Button, Card, toast } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { MouseEvent, ReactNode } from 'react';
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

  async function decide({ detail: clicks }: MouseEvent): Promise<void> {
    // The second half of a double click would land on the project that moves up into this place.
    if (clicks > 1) return;
    // With `ifUnchanged`, an edit that this screen has not shown yet is not approved unseen.
    const change = approved ? { approved: false } : { approved: true, ifUnchanged: project };
    const { error } = await update({ id, ...change });
    if (!error)
      toast.success(
        approved ? t('{title} is hidden.', { title }) : t('{title} is public.', { title }),
      );
  }

  return (
    <Card as="li" className={styles.item}>
      <ProjectRow project={project} status={status}>
        <Button
          variant={approved ? 'secondary' : 'primary'}
          size="sm"
          busy={isLoading}
          aria-label={
            approved ? t('Take Back {title}', { title }) : t('Approve {title}', { title })
          }
          onClick={(click) => void decide(click)}
        >
          {approved ? t('Take Back') : t('Approve')}
        </Button>
        <RemoveProject project={project} />
      </ProjectRow>
    </Card>
  );
}
