import { SECOND } from '../durations';
import { inTurn } from '../heavy-work/in-turn';
import { workerTask } from '../heavy-work/worker-task';
import { refuse } from '../refusals/catalog';
import type { RenderedContent, Source } from './rendered-content';

const render = workerTask<Source, RenderedContent>('content-worker.js', () =>
  refuse('content_too_intricate').at('content'),
);

/** Leaves the longest ordinary post time enough on a busy machine. */
const timeFor = ({ length }: string): number => Math.max(8, length / 20_000) * SECOND;

/** Renders a post's source, and refuses one that takes too long or too much. */
export const renderInWorker = (
  sender: string,
  source: string,
  timeLimit = timeFor(source),
): Promise<RenderedContent> =>
  inTurn(sender, (interrupted) => render(source, timeLimit, interrupted));

/** The same for Markdown in which a tag is only text. */
export const renderMarkdownInWorker = (
  sender: string,
  markdown: string,
): Promise<RenderedContent> =>
  inTurn(sender, (interrupted) => render({ markdown }, timeFor(markdown), interrupted));
