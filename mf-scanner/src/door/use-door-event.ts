import { useSearchParams } from '@foyer-club/shared';
import { useEffect, useState } from 'react';
import { recall, remember } from '../remembered';
import { useEventChoices, type EventChoices } from './use-event-choices';

const CHOICE_KEY = 'mf-scanner:event';

export interface DoorEvent extends EventChoices {
  /** Empty until an event is chosen. */
  id: string;
  choose: (id: string) => void;
}

/** The event whose door this is: the one in the address, or else the last that was chosen. */
export function useDoorEvent(): DoorEvent {
  const events = useEventChoices();
  const [params, setParams] = useSearchParams();
  const linked = params.get('event');
  const [chosen, setChosen] = useState(() => linked ?? recall(CHOICE_KEY));
  useEffect(() => {
    if (!linked) return;
    remember(CHOICE_KEY, linked);
    // Otherwise a reload would overrule a later choice.
    setParams({}, { replace: true });
  }, [linked, setParams]);
  const isGone = events.choices?.every(({ id }) => id !== chosen);

  return {
    ...events,
    id: isGone ? '' : chosen,
    choose(id) {
      setChosen(id);
      remember(CHOICE_KEY, id);
    },
  };
}
