import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '../data';
import styles from './project.module.css';
import { toWebAddress } from './web-address';

/** All of a project's words, so a host approves just what the public will read. */
export function ProjectText({ project }: { project: Project }): ReactNode {
  const address = toWebAddress(project.link);

  return (
    <div className={styles.text}>
      <h3 dir="auto">{project.title}</h3>
      <p dir="auto" className={styles.team}>
        {project.team}
      </p>
      <p dir="auto" className={styles.description}>
        {project.description}
      </p>
      {project.link && !address && <p dir="auto">{project.link}</p>}
      {address && (
        <a
          href={address.href}
          target="_blank"
          rel="noreferrer nofollow ugc"
          className={styles.link}
        >
          <ExternalLink size={14} aria-hidden />
          <span dir="ltr">{address.host + address.pathname + address.search + address.hash}</span>
        </a>
      )}
    </div>
  );
}
