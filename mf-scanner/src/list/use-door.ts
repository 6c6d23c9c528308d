import { useUser } from '@foyer-club/shared/internal';
import { useMemo, useSyncExternalStore } from 'react';
import { useScanQueue, type ScanQueue } from '../checking/use-scan-queue';
import { useDoorSession, type DoorSession } from '../sessions/use-door-session';
import { listEntrants, type Entrant } from './entrants';
import { ListKeeper, type ListState } from './list-keeper';
import { listStorage } from './list-storage';
import { useHasNetwork } from './use-has-network';
import { useListUpdates } from './use-list-updates';

/** A new act is in the outbox a moment before `queue` shows it, so its absence proves nothing. */
const NEW_ACT_MS = 2000;

/** What this phone knows at an event's door. */
export interface Door extends ListState {
  /** Empty until an event is chosen. */
  eventId: string;
  session: DoorSession;
  /** The tickets as they stand at that session. */
  entrants?: Entrant[];
  keeper: ListKeeper;
  queue: ScanQueue;
  hasNetwork: boolean;
}

export function useDoor(eventId: string): Door {
  const userId = useUser().id;
  const keeper = useMemo(() => new ListKeeper(listStorage(userId, eventId)), [userId, eventId]);
  const state = useSyncExternalStore(keeper.subscribe, keeper.read);
  const queue = useScanQueue();
  const hasNetwork = useHasNetwork();
  const session = useDoorSession(eventId, state.list);
  const { tickets } = state;
  const types = state.list?.ticketTypes;
  const entrants = useMemo(
    () => tickets && listEntrants(tickets, types, session.id),
    [tickets, types, session.id],
  );

  useListUpdates({
    keeper,
    eventId,
    canAsk: hasNetwork,
    isSettled: (act) => Math.abs(Date.now() - act.madeAt) > NEW_ACT_MS && !queue.mayHold(act.id),
  });
  return { ...state, eventId, session, entrants, keeper, queue, hasNetwork };
}
