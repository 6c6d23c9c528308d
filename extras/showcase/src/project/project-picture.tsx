import { Dialog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import type { Project } from '../data';
import styles from './project.module.css';

/** A picture of any shape in one frame, uncropped, over a blur of itself. A press enlarges it. */
export function ProjectPicture({ project: { title, picture } }: { project: Project }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <button
        type="button"
        aria-label={t('Enlarge the picture of {title}', { title })}
        className={styles.frame}
        onClick={() => setIsOpen(true)}
      >
        <img src={picture.smallUrl} alt="" loading="lazy" className={styles.blur} />
        <img src={picture.smallUrl} alt="" loading="lazy" />
      </button>
      <Dialog open={isOpen} title={title} className={styles.large} onClose={() => setIsOpen(false)}>
        <img src={picture.url} alt={t('Picture of {title}', { title })} />
      </Dialog>
    </>
  );
}
