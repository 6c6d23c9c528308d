import { watchAs, type Watching } from '../watch-live';
import { write } from './moves';
import { chooseReads, expectReply, type Read } from './reads';
import type { Run } from './run';
import { EVENTS, type Reader } from './scene';

/** Long enough for records to count as settled, so that their owners share replies too. */
const SETTLING_MS = 6000;
const WRITES = 5;

/** The reads that the stream answers by ways of its own, beside some of any kind. */
function chooseWatched(run: Run): Read[] {
  const { model, module, events, pick } = run;
  const event = events[pick(['listed', 'listed', ...EVENTS] as const)].id;
  const lists = ['posts', 'votes'].flatMap((collection) =>
    [{}, { event }, { event, mine: true }].map((query) => ({
      path: `${module.path(collection)}?${new URLSearchParams(query as Record<string, string>)}`,
      expected: (reader: Reader) => model.list(reader, collection, query),
    })),
  );
  return [...lists, ...chooseReads(run)];
}

function expectShown(run: Run, reader: Reader, page: Watching, read: Read) {
  const event = page.events.findLast(({ path }) => path === read.path)!;
  const reply = 'body' in event ? { status: 200, body: event.body } : event.failure;
  expectReply(run, reader, read, reply);
}

/**
 * All readers watch the same paths, so that they share replies. Each page must come to show what the
 * model says, and hear nothing of a path whose reply no write changed for its reader.
 */
export async function checkLive(run: Run) {
  const { t, readers } = run;
  const reads = chooseWatched(run);
  t.clock.advance(SETTLING_MS);
  const watch = (reader: Reader) => watchAs(t.app, reader.caller, ...reads.map(({ path }) => path));
  // The first makes the app listen.
  const pages = [await watch(readers[0]), ...(await Promise.all(readers.slice(1).map(watch)))];
  const views = readers.flatMap((reader, at) =>
    reads.map((read) => ({
      reader,
      read,
      page: pages[at],
      first: JSON.stringify(read.expected(reader)),
    })),
  );
  try {
    for (const { reader, page, read } of views) expectShown(run, reader, page, read);
    // Waiting for a round takes half a second.
    if (!run.chance(0.35)) return;

    let unchanged = views;
    for (let count = 0; count < WRITES; count++) {
      await write(run);
      unchanged = unchanged.filter(
        ({ reader, read, first }) => JSON.stringify(read.expected(reader)) === first,
      );
    }
    for (const { reader, page, read } of views)
      await page.until(() => expectShown(run, reader, page, read));
    for (const { page, read } of unchanged)
      expect(page.events.filter(({ path }) => path === read.path)).toHaveLength(1);
    run.seen(unchanged.length < views.length ? 'pushed' : 'nothing to push');
  } finally {
    for (const page of pages) page.close();
  }
}
