import { Button, ConfirmDialog, readFailure } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useRemove, type Project } from '../data';

export function RemoveProject({ project, isOwn }: { project: Project; isOwn?: true }): ReactNode {
  const { id, title } = project;
  const [isAsking, setIsAsking] = useState(false);
  const [remove, { isLoading, error, reset }] = useRemove('projects');
  const label = isOwn ? t('Withdraw') : t('Delete');

  function close(): void {
    setIsAsking(false);
    reset();
  }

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
      <ConfirmDialog
        open={isAsking}
        title={isOwn ? t('Withdraw your project?') : t('Delete {title}?', { title })}
        confirmLabel={label}
        busy={isLoading}
        failure={error ? readFailure(error, t('The project was not deleted.')).message : undefined}
        onConfirm={() =>
          remove(id)
            .unwrap()
            .then(close, () => undefined)
        }
        onClose={close}
      >
        <p>{t('Its picture and votes are deleted with it, and its voters can vote again.')}</p>
      </ConfirmDialog>
    </>
  );
}
