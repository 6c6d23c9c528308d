import type { Language } from '@foyer-club/shared/internal/rules';
import { SECOND } from '../../../core/durations';
import { workerTask } from '../../../core/heavy-work/worker-task';
import type { Choices } from '../list-fields';
import { refuse } from '../refusals';
import type { MemberList } from './read-list';

export interface ListFile {
  bytes: Buffer;
  callingCode: string;
  choices: Choices;
  /** For the notes and problems. */
  language: Language;
}

const read = workerTask<ListFile, MemberList>('list-worker.js', () =>
  refuse('list_too_costly').at('file'),
);

/** As `readList`, away from the process that answers requests. */
export const readInWorker = (file: ListFile, interrupted: AbortSignal): Promise<MemberList> =>
  read(file, 60 * SECOND, interrupted);
