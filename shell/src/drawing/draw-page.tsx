// The entry of the shell's build for the server.
import { createDrawingStore } from '@foyer-club/shared/host';
import type { BootData, Drawn } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static.edge';
import { createMemoryRouter } from 'react-router';
import { App, routesOf } from '../app';
import { speakPageLanguage } from '../language/speak-page-language';
import { withoutReplies } from '../opening/drawn-replies';

export { install } from './installed-components';

/** A page that still waits by then waits for something that will never come. */
const PATIENCE_MS = 5000;

async function toMarkup(tree: ReactNode): Promise<string> {
  const errors: unknown[] = [];
  const { prelude } = await prerender(tree, {
    // React would send a large page out of order, for an inline script to put in its place.
    progressiveChunkSize: Infinity,
    signal: AbortSignal.timeout(PATIENCE_MS),
    onError: (error) => void errors.push(error),
  });
  if (errors.length > 0) throw errors[0];
  return new Response(prelude).text();
}

async function draw(
  address: string,
  boot: BootData & { drawn: Drawn },
): Promise<{ markup: string; drawn: Drawn; isWhole: boolean }> {
  await speakPageLanguage(boot);
  const { store, settle, close } = createDrawingStore(boot.reads ?? {});
  const router = createMemoryRouter(routesOf(boot), { initialEntries: [address] });
  try {
    // Each pass shows which calls the page makes, given the answers to those of the pass before.
    for (let drawn = boot.drawn; ;) {
      const markup = await toMarkup(
        <App boot={{ ...boot, drawn }} router={router} store={store} />,
      );
      const { queries, isComplete } = await settle();
      const hasNews = Object.keys(queries).some((key) => !drawn.queries?.[key]);
      const isWhole = isComplete && markup.includes('<main');
      if (!hasNews) return { markup, drawn: withoutReplies(drawn, boot), isWhole };
      drawn = { ...drawn, queries };
    }
  } finally {
    close();
    router.dispose();
  }
}

let previous: Promise<unknown> = Promise.resolve();

/**
 * Draws the page at `address` as a visitor first sees it. Its arguments alone decide the result.
 * One at a time, since this build speaks one language at a time.
 */
export const drawPage: typeof draw = (address, boot) => {
  const drawing = previous.then(() => draw(address, boot));
  previous = drawing.catch(() => undefined);
  return drawing;
};
