import { SECOND } from '../../../core/durations';
import { workerTask } from '../../../core/heavy-work/worker-task';
import type { MemberList } from './read-list';
import { tooLarge } from './sheet';

export interface ListFile {
  bytes: Buffer;
  callingCode: string;
}

const read = workerTask<ListFile, MemberList>('list-worker.js', () =>
  tooLarge('The file takes too much time or memory to read. Save only the list, as CSV.'),
);

/** As `readList`, away from the process that answers requests. */
export const readInWorker = (file: ListFile): Promise<MemberList> => read(file, 60 * SECOND);
