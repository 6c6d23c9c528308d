import type { ReactNode } from 'react';
import type { Project } from '../data';
import { ProjectPicture } from './project-picture';
import { ProjectText } from './project-text';
import styles from './project.module.css';

interface Props {
  project: Project;
  /** How it stands. */
  status: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

/** A project for those who look after it: its owner, and hosts. */
export function ProjectRow({ project, status, children }: Props): ReactNode {
  return (
    <div className={styles.row}>
      <ProjectPicture project={project} />
      <ProjectText project={project} />
      <div className={styles.foot}>
        <p>{status}</p>
        <div>{children}</div>
      </div>
    </div>
  );
}
