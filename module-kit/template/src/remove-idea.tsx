import { Button, ConfirmDialog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useRemove, type Idea } from './data';

export function RemoveIdea({ idea }: { idea: Idea }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const [remove, { isLoading }] = useRemove('ideas');

  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        aria-describedby={idea.id}
        onClick={() => setIsAsking(true)}
      >
        {t('Delete')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('Delete this idea?')}
          confirmLabel={t('Delete')}
          busy={isLoading}
          onConfirm={() => remove(idea.id).then(() => setIsAsking(false))}
          onClose={() => setIsAsking(false)}
        >
          <p>{t('Its votes are deleted with it.')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
