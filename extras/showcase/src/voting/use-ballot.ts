import type { May } from '@foyer-club/shared/data';
import { useRef } from 'react';
import { useMay, useToggle } from '../data';

export interface Ballot {
  may: May | undefined;
  /** Whether they can cast their vote, or move it. */
  isOpen: boolean;
  /** The project that has their vote. */
  choice: string | undefined;
  /** Puts their vote on a project, or takes it off if it is there. */
  press: (project: string) => Promise<void>;
}

/** A person's one vote at an event. */
export function useBallot(event: string): Ballot {
  const may = useMay('votes', { event, live: true }).data;
  const votes = useToggle('votes', 'project', { event });
  const isPressed = useRef(false);
  const [choice] = votes.chosen;

  async function press(project: string): Promise<void> {
    if (isPressed.current) return;
    isPressed.current = true;
    // A link never changes, so a vote moves in two steps.
    const isFree = choice === undefined || (await votes.toggle(choice));
    if (isFree && project !== choice) await votes.toggle(project);
    isPressed.current = false;
  }

  return { may, isOpen: !!may && (may.create || may.reason === 'record_exists'), choice, press };
}
