import { readTicketText } from '@foyer-club/shared/internal/rules';
import { useEffect, useRef, useState } from 'react';
import type { Door } from '../list/use-door';
import { wait } from '../wait';
import type { Subject } from './door-calls';
import { findTicket } from './judge-from-list';
import { type Outcome, asksForMoney } from './outcome';
import { useCheckIn } from './use-check-in';
import type { Admission } from './use-undo';

/** After an outcome, so that it is seen before the next replaces it. */
const PAUSE_MS = 1000;
/** Saying that a check this quick is under way would only flicker, and hold its verdict up. */
const QUICK_MS = 100;

export type ScanState =
  | { step: 'ready' | 'needsEvent' | 'checking' }
  | { step: 'done'; outcome: Outcome; retry: () => void; admission?: Admission };

const CHECKING: ScanState = { step: 'checking' };

export interface Scans {
  state: ScanState;
  /** For the camera, which offers its text again. False while the door is busy with another. */
  take: (text: string) => boolean;
  /** For what is typed or picked once: it waits its turn. */
  enqueue: (subject: Subject) => void;
  dismiss: () => void;
}

/** A request to collect money. Nothing else is checked until it is answered. */
interface Prompt {
  /** Whether a code is the one that it is about, or no ticket at all. */
  ignores: (subject: Subject) => boolean;
  answer: () => void;
}

/** One name for a ticket, however it was given. Undefined for a text that is no ticket's. */
function keyOf(subject: Subject, { keeper }: Door): string | undefined {
  if ('ticketId' in subject) return subject.ticketId;
  const code = readTicketText(subject.qrId)?.code;
  return code && (findTicket(keeper.read().tickets ?? [], subject)?.id ?? code);
}

/** Takes the door's scans one at a time. */
export function useScans(door: Door): Scans {
  const checkIn = useCheckIn(door);
  const [state, setState] = useState<ScanState>({ step: 'ready' });
  const line = useRef<Subject[]>([]);
  const prompt = useRef<Prompt>(undefined);
  // A scan that waited its turn, or is tried again, must see the door as it is by then.
  const latestCheckIn = useRef(checkIn);
  useEffect(() => void (latestCheckIn.current = checkIn));

  async function awaitAnswer(subject: Subject): Promise<void> {
    const ignores = (other: Subject): boolean =>
      [undefined, keyOf(subject, door)].includes(keyOf(other, door));
    await new Promise<void>((answer) => (prompt.current = { ignores, answer }));
    prompt.current = undefined;
    line.current = [subject, ...line.current.slice(1).filter((other) => !ignores(other))];
  }

  async function check(subject: Subject): Promise<void> {
    // The last verdict must not be taken for this ticket's.
    setState((last) => (last.step === 'done' ? CHECKING : last));
    const slow = setTimeout(() => setState(CHECKING), QUICK_MS);
    const { outcome, scanId } = await latestCheckIn.current(subject);
    clearTimeout(slow);
    const ticketId = outcome.verdict === 'admitted' ? outcome.ticketId : undefined;
    const admission = ticketId && scanId ? { ticketId, scanId } : undefined;
    setState({ step: 'done', outcome, admission, retry: () => enqueue(subject) });
    if (asksForMoney(outcome)) await awaitAnswer(subject);
    else if (outcome.verdict !== 'unanswered') await wait(PAUSE_MS);
  }

  async function workThroughLine(): Promise<void> {
    for (; line.current[0]; line.current.shift()) await check(line.current[0]);
  }

  function enqueue(subject: Subject): void {
    if (!door.eventId) setState({ step: 'needsEvent' });
    else if (line.current.push(subject) === 1) void workThroughLine();
  }

  function take(qrId: string): boolean {
    if (line.current.length > 0) return prompt.current?.ignores({ qrId }) ?? false;
    enqueue({ qrId });
    return true;
  }

  function dismiss(): void {
    prompt.current?.answer();
    setState({ step: 'ready' });
  }

  return { state, take, enqueue, dismiss };
}
