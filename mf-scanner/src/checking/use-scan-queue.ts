import { useOutbox, type Outbox, type WaitingWrite } from '@foyer-club/shared/offline';
import { SCAN_URL, UNDO_URL, type Scan, type Undo } from './door-calls';

export type DoorWrite = WaitingWrite<Scan | Undo>;

/** The door's part of the outbox, for every event. */
export interface ScanQueue extends Omit<Outbox, 'writes'> {
  waiting: DoorWrite[];
  refused: DoorWrite[];
  /** Whether a scan or undo is in the outbox. True until the outbox has been read. */
  mayHold: (id: string) => boolean;
}

export const idOf = ({ body }: DoorWrite): string => ('undoId' in body ? body.undoId : body.scanId);

const isDoorWrite = (write: WaitingWrite): write is DoorWrite =>
  write.url === SCAN_URL || write.url === UNDO_URL;

export function useScanQueue(): ScanQueue {
  const { writes, ...actions } = useOutbox();
  const own = writes?.filter(isDoorWrite);
  return {
    ...actions,
    waiting: own?.filter(({ refusal }) => !refusal) ?? [],
    refused: own?.filter(({ refusal }) => refusal) ?? [],
    mayHold: (id) => own?.some((write) => idOf(write) === id) ?? true,
  };
}
