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

export function QuestionRow({ question, votes, by, children }: QuestionRowProps): ReactNode {
  const { timeZone } = useClub();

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
            <time dateTime={question.createdAt}>{formatTime(question.createdAt, timeZone)}</time>
            {question.onScreen && <Badge tone="accent">{t('On the screen')}</Badge>}
            {question.answered && <Badge tone="success">{t('Answered')}</Badge>}
            {question.hidden && <Badge tone="warning">{t('Hidden by a host')}</Badge>}
          </p>
          {children}
        </div>
      </div>
    </div>
  );
}
