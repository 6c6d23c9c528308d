import { useEffect, useEffectEvent, useRef } from 'react';
import type { Outcome } from '../checking/outcome';

const ADMISSION_MS = 1000;
const REFUSAL_MS = 4000;
/** Time to read a name and reach Undo, for a code that was typed or only flashed. */
const SHORTEST_MS = 3000;

/** How long an outcome outlasts its code. One that asks for an action waits for it. */
function lingerOf(outcome: Outcome): number | undefined {
  if (outcome.verdict === 'unanswered' || outcome.verdict === 'undone') return undefined;
  if (outcome.verdict !== 'admitted') return REFUSAL_MS;
  return outcome.amountToCollect ? undefined : ADMISSION_MS;
}

/** Closes a verdict on Escape, or a while after its code has left the camera's view. */
export function useSelfClosing(outcome: Outcome, isHeld: boolean, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  const shownAt = useRef(0);

  useEffect(() => {
    shownAt.current = performance.now();
  }, [outcome]);

  useEffect(() => {
    const linger = lingerOf(outcome);
    if (isHeld || linger === undefined) return;
    const owed = shownAt.current + SHORTEST_MS - performance.now();
    const timer = setTimeout(() => close(), Math.max(linger, owed));
    return () => clearTimeout(timer);
  }, [outcome, isHeld]);

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') close();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}
