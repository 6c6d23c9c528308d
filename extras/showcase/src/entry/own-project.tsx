import { Badge, Button, Card, readFailure, useSession } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useList, useMay, type Project } from '../data';
import styles from '../layout.module.css';
import { ProjectRow } from '../project/project-row';
import { RemoveProject } from '../project/remove-project';
import { ProjectForm } from './project-form';

function Status({ project }: { project: Project }): ReactNode {
  if (project.approved) return <Badge tone="success">{t('In the gallery')}</Badge>;
  return (
    <>
      <Badge tone="warning">{t('Awaiting approval')}</Badge>
      {t('Only you, hosts and admins can see it.')}
    </>
  );
}

/** A holder's project, or their way to submit one. Others get nothing. */
export function OwnProject({ event }: { event: string }): ReactNode {
  const { user } = useSession();
  const own = useList('projects', { where: { event }, mine: true, live: true, skip: !user });
  const isHolder = useMay('projects', { event, skip: !user }).data?.is.includes('holder');
  // The form keeps its own copy, so what is typed outlives a change to the list.
  const [form, setForm] = useState<{ project?: Project }>();
  // The gallery below says that the module was switched off.
  const isOff = readFailure(own.error, '').status === 404;
  if (!form && (isOff || (!isHolder && !own.total))) return null;

  return (
    <Card as="section" className={styles.section}>
      <div className={styles.heading}>
        <div>
          <h2>{t('Your project')}</h2>
          {own.data?.length === 0 && (
            <p className={styles.note}>{t('It joins the gallery once a host approves it.')}</p>
          )}
        </div>
        {own.data?.length === 0 && (
          <Button variant="primary" onClick={() => setForm({})}>
            {t('Submit a Project')}
          </Button>
        )}
      </div>
      <Loaded read={own}>
        {([project]) =>
          project && (
            <ProjectRow project={project} status={<Status project={project} />}>
              <Button variant="secondary" size="sm" onClick={() => setForm({ project })}>
                {t('Edit')}
              </Button>
              <RemoveProject project={project} isOwn />
            </ProjectRow>
          )
        }
      </Loaded>
      {form && <ProjectForm event={event} {...form} onClose={() => setForm(undefined)} />}
    </Card>
  );
}
