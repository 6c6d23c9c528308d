import { useParams } from '@foyer-club/shared';
import { Loaded, QrCode, useEvent } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useList, useVoteTotals } from '../data';
import { VIEWS } from '../list/views';
import { VoteTotal } from '../list/vote-total';
import styles from './screen.module.css';

const ROWS = { alone: 5, underCurrent: 2 };
/** A longer question is set smaller, so that all of it fits. */
const LONG_TEXT = 120;

/** A host is signed in here, who may read more than the hall: hence `hidden: false`, and no `owner`. */
export default function ScreenPage(): ReactNode {
  const { id: event = '' } = useParams();
  const title = useEvent(event).data?.title;
  const totalOf = useVoteTotals(event);
  const where = { ...VIEWS.top.where, event };
  const top = useList('questions', { where, sort: '-votes.count', size: ROWS.alone, live: true });
  const current = useList('questions', {
    where: { event, onScreen: true, hidden: false },
    live: true,
  }).data?.[0];

  return (
    <main className={styles.screen} data-scheme="dark" data-hides-menu>
      <h1 dir="auto">{title ?? t('Live Q&A')}</h1>
      <div className={styles.questions}>
        {current && (
          <section
            aria-label={t('On the screen')}
            className={styles.current}
            data-long={current.text.length > LONG_TEXT}
          >
            <VoteTotal count={totalOf(current)} />
            <p dir="auto">{current.text}</p>
          </section>
        )}
        <Loaded
          read={top}
          empty={!current && <p className={styles.waiting}>{t('What would you like to ask?')}</p>}
        >
          {(questions) => (
            <ol aria-label={t('Most votes')} className={styles.top}>
              {questions
                .filter(({ id }) => id !== current?.id)
                .slice(0, current ? ROWS.underCurrent : ROWS.alone)
                .map((question) => (
                  <li key={question.id}>
                    <VoteTotal count={totalOf(question)} />
                    <p dir="auto">{question.text}</p>
                  </li>
                ))}
            </ol>
          )}
        </Loaded>
      </div>
      <div className={styles.join}>
        <QrCode to={`/qa/${event}`} />
        <p>{t('Scan to ask and vote')}</p>
      </div>
    </main>
  );
}
