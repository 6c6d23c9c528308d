import { readFailure, useSession, type ClubEvent } from '@foyer-club/shared';
import { defineEndpoints, request, useUser } from '@foyer-club/shared/internal';
import { privateStore } from '@foyer-club/shared/offline';
import { t } from '@foyer-club/shared/rules';
import { useEffect, useState } from 'react';
import { listStorage } from '../list/list-storage';

export type Choice = Pick<ClubEvent, 'id' | 'title' | 'date' | 'endDate' | 'location' | 'modules'>;

const store = privateStore<Choice[]>('mf-scanner:events');

const { useScannerListEventsQuery } = defineEndpoints((build) => ({
  scannerListEvents: build.query({
    query: () => request('GET /events/getEventsForScanner'),
    transformResponse: ({ data }) =>
      data.map(({ id, title, date, endDate, location, modules }) => ({
        id,
        title,
        date,
        endDate,
        location,
        modules,
      })),
    providesTags: ['Event'],
  }),
}));

export interface EventChoices {
  /** The server's, or else those from the last visit. Undefined until either has loaded. */
  choices: Choice[] | undefined;
  failure: string | undefined;
  reload: () => void;
}

/** Stores the events, and drops the door lists of those that are over or deleted. */
async function storeChoices(userId: string, choices: Choice[]): Promise<void> {
  for (const before of (await store.get(userId)) ?? [])
    if (choices.every(({ id }) => id !== before.id)) await listStorage(userId, before.id).remove();
  await store.set(userId, choices);
}

/** The events that have a door. */
export function useEventChoices(): EventChoices {
  const userId = useUser().id;
  const skip = useSession().status === 'offline';
  const { data, error, refetch } = useScannerListEventsQuery(undefined, { skip });
  const [stored, setStored] = useState<Choice[] | null>();

  // The status bar reports storage that fails, once an event is chosen.
  useEffect(() => {
    void store.get(userId).then(
      (choices) => setStored(choices?.length ? choices : null),
      () => setStored(null),
    );
  }, [userId]);
  useEffect(() => {
    if (data) storeChoices(userId, data).catch(() => undefined);
  }, [userId, data]);

  const choices = data ?? stored ?? undefined;
  const hasFailed = !data && stored === null && (skip || error);
  return {
    choices,
    failure: hasFailed ? readFailure(error, t('the server did not answer.')).message : undefined,
    reload: () => (skip ? location.reload() : void refetch()),
  };
}
