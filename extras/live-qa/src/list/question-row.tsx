import { Badge, useClub } from '@foyer-club/shared';
import { formatTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { Question } from '../data';
import styles from './list.module.css';

interface QuestionRowProps {
  question: Question;
  /** The total, or a button that holds it. */
  votes: ReactNode;
  /** Who asked. */
  by?: string;
  /** Buttons. The text has the question's id, for their `aria-describedby`. */
  children?: ReactNode;
}

/** One thing at a time, so that a row stays as tall as it was. */
function Status({ hidden, answered, onScreen, createdAt }: Question): ReactNode {
  const { timeZone } = useClub();
  if (hidden) return <Badge tone="warning">{t('Hidden by a host')}</Badge>;
  if (onScreen) return <Badge tone="accent">{t('On the screen')}</Badge>;
  if (answered) return <Badge tone="success">{t('Answered')}</Badge>;
  return <time dateTime={createdAt}>{formatTime(createdAt, timeZone)}</time>;
}

export function QuestionRow({ question, votes, by, children }: QuestionRowProps): ReactNode {
  return (
    <div className={styles.row} data-on-screen={question.onScreen}>
      {votes}
      <div className={styles.body}>
        <p id={question.id} dir="auto" className={styles.text}>
          {question.text}
        </p>
        <div className={styles.foot}>
          <p className={styles.facts}>
            {by && <bdi>{by}</bdi>}
            <Status {...question} />
          </p>
          {children}
        </div>
      </div>
    </div>
  );
}
