import { Slot, type SlotProps } from '@foyer-club/shared';
import { useFills } from '@foyer-club/shared/internal';
import { useDeferredValue, type ReactNode } from 'react';
import type { TicketOutcome } from '../checking/outcome';
import styles from './verdict.module.css';

interface VerdictFillsProps {
  event: SlotProps['door-verdict']['event'];
  outcome: TicketOutcome;
}

/** What other modules add under a verdict. Their room is kept from the start, so the verdict never moves. */
export function VerdictFills({ event, outcome }: VerdictFillsProps): ReactNode {
  const { verdict, ticketId, holderName } = outcome;
  const props = { event, verdict, ticketId, holderName };
  // The verdict is painted first, and no fill carries one person's state over to the next.
  const isPainted = useDeferredValue(outcome) === outcome;
  if (useFills('door-verdict', props).length === 0) return null;
  return (
    <div className={styles.fills}>{isPainted && <Slot name="door-verdict" props={props} />}</div>
  );
}
