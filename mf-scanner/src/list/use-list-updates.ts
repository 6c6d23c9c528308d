import { readFailure, type DoorList } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import { useEffect, useEffectEvent } from 'react';
import { refusalOf } from '../checking/door-calls';
import { wait } from '../wait';
import { POLL_MS } from './kept-list';
import type { ListKeeper } from './list-keeper';
import type { OwnAct } from './own-acts';

/** A whole list may take long on poor wifi. The door counts as offline well before that. */
const TIMEOUT_MS = 60_000;

const { useScannerReadDoorListMutation } = defineEndpoints((build) => ({
  // Not a query, since a reply is a change to apply once and nothing to cache.
  scannerReadDoorList: build.mutation({
    query: ({ eventId, since }: { eventId: string; since?: DoorList['cursor'] }) =>
      request('GET /door/{eventId}/list', {
        path: { eventId },
        params: { since },
        timeout: since === undefined ? TIMEOUT_MS : TIMEOUT_MS / 4,
      }),
    // Taken off this event's team: the events are asked for again, and its list goes with it.
    invalidatesTags: (_list, error) =>
      readFailure(error, '').code === 'not_allowed' ? ['Event'] : [],
  }),
}));

interface ListUpdates {
  keeper: ListKeeper;
  eventId: string;
  /** False without a network or a session. */
  canAsk: boolean;
  /** Whether the server has an act, so that any list asked for from now on reflects it. */
  isSettled: (act: OwnAct) => boolean;
}

/** Opens the stored list, and keeps asking the server what has changed. */
export function useListUpdates({ keeper, eventId, canAsk, isSettled }: ListUpdates): void {
  const [readList] = useScannerReadDoorListMutation({ selectFromResult: () => ({}) });
  const findSettled = useEffectEvent(
    () => new Set(keeper.read().acts.flatMap((act) => (isSettled(act) ? act.id : []))),
  );

  useEffect(() => {
    let isStopped = false;

    async function update(): Promise<void> {
      const settled = findSettled();
      const sentAt = Date.now();
      const overdue = setTimeout(() => isStopped || keeper.set({ isSilent: true }), POLL_MS);
      const { data, error } = await readList({ eventId, since: keeper.read().list?.cursor });
      clearTimeout(overdue);
      if (isStopped) return;

      const refusal = refusalOf(error);
      if (data) await keeper.update(data, { sentAt, receivedAt: Date.now() }, settled);
      else if (refusal && readFailure(error, '').status === 403) await keeper.shutOut();
      else keeper.set({ isSilent: !refusal, refusal });
    }

    async function keepUpdating(): Promise<void> {
      await keeper.open();
      while (canAsk && !isStopped) {
        await update();
        await wait(POLL_MS);
      }
    }

    if (eventId) void keepUpdating();
    return () => void (isStopped = true);
  }, [keeper, eventId, canAsk, readList]);
}
