import { api, readFailure, type ClubEvent, type EventList } from '@foyer-club/shared';
import { useState } from 'react';

const CHOICE_KEY = 'mf-scanner:event';

const { useScannerListEventsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    scannerListEvents: build.query<ClubEvent[], void>({
      query: () => '/events/getEventsForScanner',
      transformResponse: ({ data }: EventList) => data,
      providesTags: ['Event'],
    }),
  }),
});

export interface DoorEvent {
  /** Empty until an event is chosen. */
  id: string;
  choose: (id: string) => void;
  /** Undefined until the list has loaded. */
  choices: ClubEvent[] | undefined;
  failure: string | undefined;
  reload: () => void;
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
  const { data: choices, error, refetch } = useScannerListEventsQuery();
  const [chosen, setChosen] = useState(recallChoice);
  const isGone = choices?.every(({ id }) => id !== chosen);

  return {
    id: isGone ? '' : chosen,
    choose(id) {
      setChosen(id);
      rememberChoice(id);
    },
    choices,
    failure: error && readFailure(error, 'the server did not answer.').message,
    reload: () => void refetch(),
  };
}
