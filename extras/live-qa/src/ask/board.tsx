import { Button } from '@foyer-club/shared';
import type { May, Read } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useList, useToggle, useVoteTotals, type Question } from '../data';
import { QuestionList } from '../list/question-list';
import { QuestionRow } from '../list/question-row';
import { RemoveDialog } from '../list/remove-dialog';
import { ViewSwitch } from '../list/view-switch';
import type { View } from '../list/views';
import { VoteTotal } from '../list/vote-total';
import { AskForm } from './ask-form';
import styles from './ask.module.css';

/** Two reads are live, the list and the totals, and both are the same for everybody in the hall. */
export function Board({ event, may }: { event: string; may: Read<May> }): ReactNode {
  const [view, setView] = useState<View>('top');
  const [withdrawing, setWithdrawing] = useState<Question>();
  const totalOf = useVoteTotals(event);
  const votes = useToggle('votes', 'question', { event });
  const own = useList('questions', { where: { event }, mine: true });
  const isHolder = may.data?.is.includes('holder');

  function drawRow(question: Question): ReactNode {
    const { id, answered, hidden } = question;
    const isOwn = own.data?.some((one) => one.id === id);
    const vote = (
      <Button
        variant={votes.isOn(id) ? 'primary' : 'secondary'}
        className={styles.vote}
        aria-pressed={votes.isOn(id)}
        aria-describedby={id}
        disabled={!isHolder || answered || hidden}
        // A double click would cast the vote and take it back.
        onClick={({ detail: clicks }) => clicks < 2 && void votes.toggle(id)}
      >
        <VoteTotal count={totalOf(question)} />
      </Button>
    );
    return (
      <QuestionRow question={question} votes={vote} by={isOwn ? t('You') : undefined}>
        {isOwn && (
          <Button
            variant="ghost"
            size="sm"
            aria-describedby={id}
            onClick={() => setWithdrawing(question)}
          >
            {t('Withdraw')}
          </Button>
        )}
      </QuestionRow>
    );
  }

  return (
    <div className={styles.board}>
      <AskForm event={event} may={may} onAsked={() => setView('newest')} />
      <ViewSwitch views={['top', 'newest', 'answered', 'mine']} view={view} onChange={setView} />
      {/* A cancelled ticket empties the list too, and then `may` has the reason. */}
      <QuestionList key={view} event={event} view={view} onEmpty={may.refetch}>
        {drawRow}
      </QuestionList>
      {withdrawing && (
        <RemoveDialog
          question={withdrawing}
          title={t('Withdraw your question?')}
          confirmLabel={t('Withdraw')}
          onClose={() => setWithdrawing(undefined)}
        />
      )}
    </div>
  );
}
