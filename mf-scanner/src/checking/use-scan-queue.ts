import type { Call, Route } from '@foyer-club/shared/internal';
import { useOutbox, type Outbox, type WaitingWrite } from '@foyer-club/shared/offline';
import type { Scan, Undo } from './door-calls';

export type DoorWrite = WaitingWrite<Scan | Undo>;

/** The door's part of the outbox, for every event. */
export interface ScanQueue extends Omit<Outbox, 'writes' | 'add'> {
  add: (call: Call) => Promise<void>;
  waiting: DoorWrite[];
  refused: DoorWrite[];
  /** Whether a scan or undo is in the outbox. True until the outbox has been read. */
  mayHold: (id: string) => boolean;
}

export const idOf = ({ body }: DoorWrite): string => ('undoId' in body ? body.undoId : body.scanId);

const DOOR_ROUTES: Route[] = ['POST /tickets/scan', 'POST /tickets/undoScan'];

const isDoorWrite = (write: WaitingWrite): write is DoorWrite =>
  DOOR_ROUTES.some((route) => route === `POST ${write.url}`);

export function useScanQueue(): ScanQueue {
  const { writes, add, ...actions } = useOutbox();
  const own = writes?.filter(isDoorWrite);
  return {
    ...actions,
    add: ({ url, body }) => add({ url, body }),
    waiting: own?.filter(({ refusal }) => !refusal) ?? [],
    refused: own?.filter(({ refusal }) => refusal) ?? [],
    mayHold: (id) => own?.some((write) => idOf(write) === id) ?? true,
  };
}
