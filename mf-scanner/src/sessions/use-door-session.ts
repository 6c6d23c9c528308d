import { useState, useSyncExternalStore } from 'react';
import type { Contact } from '../list/kept-list';
import { recall, remember } from '../remembered';
import { chosenSession, pickSession, type SessionChoice } from './pick-session';

const CHOICE_KEY = 'mf-scanner:session';

export interface DoorSession {
  /** Undefined at an event that has only its own time, and until there is a list. */
  id?: string;
  choice?: SessionChoice;
  isByHand: boolean;
  /** With no id, the door follows the clock again. */
  choose: (sessionId?: string) => void;
}

function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** The session that this door admits to. It moves on with the clock, unless one was chosen. */
export function useDoorSession(eventId: string, list: Contact | undefined): DoorSession {
  const [stored, setStored] = useState(() => recall(CHOICE_KEY));
  const last = stored ? (JSON.parse(stored) as SessionChoice) : undefined;
  const choice = last?.eventId === eventId ? last : undefined;

  return {
    id: useSyncExternalStore(everySecond, () => pickSession(list, choice)?.id),
    isByHand: useSyncExternalStore(everySecond, () => Boolean(chosenSession(list, choice))),
    choice,
    choose(sessionId) {
      const text = sessionId ? JSON.stringify({ eventId, sessionId, madeAt: Date.now() }) : '';
      setStored(text);
      remember(CHOICE_KEY, text);
    },
  };
}
