import { Button } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmRemoval, type Idea } from './data';

export function RemoveIdea({ idea }: { idea: Idea }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);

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
        <ConfirmRemoval
          collection="ideas"
          id={idea.id}
          title={t('Delete this idea?')}
          confirmLabel={t('Delete')}
          onClose={() => setIsAsking(false)}
        >
          <p>{t('Its votes are deleted with it.')}</p>
        </ConfirmRemoval>
      )}
    </>
  );
}
