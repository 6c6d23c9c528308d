import { Button } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmRemoval, type Project } from '../data';

export function RemoveProject({ project, isOwn }: { project: Project; isOwn?: true }): ReactNode {
  const { id, title } = project;
  const [isAsking, setIsAsking] = useState(false);
  const label = isOwn ? t('Withdraw') : t('Delete');

  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        aria-label={isOwn ? undefined : t('Delete {title}', { title })}
        onClick={() => setIsAsking(true)}
      >
        {label}
      </Button>
      {isAsking && (
        <ConfirmRemoval
          collection="projects"
          id={id}
          title={isOwn ? t('Withdraw your project?') : t('Delete {title}?', { title })}
          confirmLabel={label}
          onClose={() => setIsAsking(false)}
        >
          <p>{t('Its picture and votes are deleted with it, and its voters can vote again.')}</p>
        </ConfirmRemoval>
      )}
    </>
  );
}
