import { useState } from 'react';
import { useEventChoices, type EventChoices } from './use-event-choices';

const CHOICE_KEY = 'mf-scanner:event';

export interface DoorEvent extends EventChoices {
  /** Empty until an event is chosen. */
  id: string;
  choose: (id: string) => void;
}

function recallChoice(): string {
  try {
    return localStorage.getItem(CHOICE_KEY) ?? '';
  } catch {
    return '';
  }
}

function rememberChoice(id: string): void {
  try {
    localStorage.setItem(CHOICE_KEY, id);
  } catch {
    // Storage is blocked or full, so the choice lasts until the page closes.
  }
}

/** The event whose door this is. */
export function useDoorEvent(): DoorEvent {
  const events = useEventChoices();
  const [chosen, setChosen] = useState(recallChoice);
  const isGone = events.choices?.every(({ id }) => id !== chosen);

  return {
    ...events,
    id: isGone ? '' : chosen,
    choose(id) {
      setChosen(id);
      rememberChoice(id);
    },
  };
}
