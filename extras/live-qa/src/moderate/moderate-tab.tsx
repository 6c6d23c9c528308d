import { ButtonLink, useParams } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Presentation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ExportButtons, useVoteTotals, type Question } from '../data';
import { QuestionList } from '../list/question-list';
import { QuestionRow } from '../list/question-row';
import { RemoveDialog } from '../list/remove-dialog';
import { ViewSwitch } from '../list/view-switch';
import type { View } from '../list/views';
import { VoteTotal } from '../list/vote-total';
import styles from './moderate.module.css';
import { OnScreen } from './on-screen';
import { QuestionActions } from './question-actions';
import { useModeration } from './use-moderation';

export default function ModerateTab(): ReactNode {
  const { id: event = '' } = useParams();
  const [view, setView] = useState<View>('top');
  const [deleting, setDeleting] = useState<Question>();
  const totalOf = useVoteTotals(event);
  const moderation = useModeration(event);

  return (
    <div className={styles.tab}>
      <div className={styles.header}>
        <h2>{t('Live Q&A')}</h2>
        <div className={styles.actions}>
          <ButtonLink to={`/qa/${event}/screen`} target="_blank" size="sm">
            <Presentation aria-hidden />
            {t('Open Projector View')}
          </ButtonLink>
          <ExportButtons collection="questions" where={{ event }} />
        </div>
      </div>
      <OnScreen {...moderation} />
      <ViewSwitch views={['top', 'newest', 'answered', 'hidden']} view={view} onChange={setView} />
      <QuestionList key={view} event={event} view={view}>
        {(question) => (
          <QuestionRow
            question={question}
            by={question.owner?.name}
            votes={<VoteTotal count={totalOf(question)} />}
          >
            <QuestionActions
              question={question}
              moderation={moderation}
              onDelete={() => setDeleting(question)}
            />
          </QuestionRow>
        )}
      </QuestionList>
      {deleting && (
        <RemoveDialog
          question={deleting}
          title={t('Delete this question?')}
          confirmLabel={t('Delete')}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </div>
  );
}
