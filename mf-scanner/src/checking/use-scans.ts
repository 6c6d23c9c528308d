import { useRef, useState } from 'react';
import { wait } from '../wait';
import type { Outcome } from './outcome';
import { useCheckText } from './use-check-text';

/** After an outcome, so that it is seen before the next replaces it. */
const PAUSE_MS = 1000;

export type ScanState =
  | { step: 'ready' | 'needsEvent' | 'checking' }
  | { step: 'done'; outcome: Outcome; retry: () => void };

export interface Scans {
  state: ScanState;
  /** Starts to check a text. False when the door is still busy with the one before. */
  take: (text: string) => boolean;
  dismiss: () => void;
}

/** Takes the door's scans one at a time. */
export function useScans(eventId: string): Scans {
  const checkText = useCheckText();
  const [state, setState] = useState<ScanState>({ step: 'ready' });
  const underWay = useRef(0);

  async function check(text: string): Promise<void> {
    underWay.current++;
    setState({ step: 'checking' });
    const outcome = await checkText(text, eventId);
    setState({ step: 'done', outcome, retry: () => void check(text) });
    await wait(PAUSE_MS);
    underWay.current--;
  }

  function take(text: string): boolean {
    if (underWay.current > 0) return false;
    if (eventId) void check(text);
    else setState({ step: 'needsEvent' });
    return true;
  }

  return { state, take, dismiss: () => setState({ step: 'ready' }) };
}
