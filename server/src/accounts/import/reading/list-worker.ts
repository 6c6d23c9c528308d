// An entry of its own in the server's build. `readInWorker` is its other end.
import { answerTasks } from '../../../core/heavy-work/answer-tasks';
import { speaking } from '../../../core/languages/speaking';
import type { ListFile } from './read-in-worker';
import { readList } from './read-list';

answerTasks(({ bytes, callingCode, choices, language }: ListFile) =>
  speaking(language, () => readList(bytes, callingCode, choices)),
);
