import { refuse } from '../refusals/catalog';
import { workerTask } from './worker-task';

const render = workerTask<string, { text: string }>('content-worker.js', () =>
  refuse('content_too_intricate'),
);
const goOn = new AbortController().signal;

test('an interrupted task throws the reason and not a refusal, and the next one runs', async () => {
  await render('Starts the worker', 60_000, goOn);
  const turn = new AbortController();
  const task = render('Some *words*.\n\n'.repeat(30_000), 60_000, turn.signal);
  setImmediate(() => turn.abort('Step aside'));

  await expect(task).rejects.toBe('Step aside');
  expect((await render('Next', 60_000, goOn)).text).toBe('Next');
}, 30_000);
