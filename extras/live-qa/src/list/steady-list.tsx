import { t } from '@foyer-club/shared/rules';
import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import type { Question } from '../data';
import styles from './list.module.css';

/** How long rows stay where they are after a touch, a key, a scroll or their last move. */
const REST_MS = 3000;

const orderOf = (questions: Question[]): string => questions.map(({ id }) => id).join();

interface SteadyListProps {
  questions: Question[];
  children: (question: Question) => ReactNode;
}

/**
 * Rows change at once, but move only while the list is left alone. Until then a new question waits
 * at the end, and one that has left keeps its space, so a press lands where it was aimed.
 */
export function SteadyList({ questions, children }: SteadyListProps): ReactNode {
  const [placed, setPlaced] = useState(questions);
  const movesAt = useRef(0);

  function rest(): void {
    movesAt.current = Date.now() + REST_MS;
  }
  function followPointer({ buttons }: PointerEvent): void {
    if (buttons) movesAt.current = Infinity;
    else rest();
  }

  useEffect(() => {
    addEventListener('scroll', rest, { passive: true });
    return () => removeEventListener('scroll', rest);
  }, []);

  useEffect(() => {
    if (orderOf(placed) === orderOf(questions)) return;
    const timer = setInterval(() => {
      if (Date.now() < movesAt.current) return;
      setPlaced(questions);
      rest();
    }, 100);
    return () => clearInterval(timer);
  }, [placed, questions]);

  const current = new Map(questions.map((question) => [question.id, question]));
  const arrivals = questions
    .filter(({ id }) => !placed.some((question) => question.id === id))
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));

  return (
    <ul
      aria-label={t('Questions')}
      className={styles.list}
      onPointerDown={followPointer}
      onPointerMove={followPointer}
      onPointerUp={rest}
      onPointerLeave={rest}
      onKeyDown={rest}
    >
      {[...placed, ...arrivals].map((question) => (
        <li key={question.id} aria-hidden={!current.has(question.id)}>
          {children(current.get(question.id) ?? question)}
        </li>
      ))}
    </ul>
  );
}
