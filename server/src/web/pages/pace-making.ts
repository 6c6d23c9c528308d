// While seats sell, every visitor finds the page changed, and drawing it for each would take most of
// the process. So a page rests after it is made, and those who ask meanwhile share its next making.

const REST_MS = 100;
/** This many visitors are worth a making, however soon. */
const ENOUGH_VISITORS = 40;

interface Rest<Page> {
  visitors: number;
  end: () => void;
  over: Promise<void>;
  next?: Promise<Page>;
}

export interface Pace<Page> {
  noteMaking: (key: string) => void;
  noteVisitor: (key: string) => void;
  /** Begins `read` after every call that shares it, so its page is stale for none of them. */
  afterRest: (key: string, read: () => Promise<Page>) => Promise<Page>;
}

export function paceMaking<Page>(): Pace<Page> {
  const rests = new Map<string, Rest<Page>>();
  return {
    noteMaking(key) {
      if (rests.has(key)) return;
      let wake: () => void;
      const over = new Promise<void>((resolve) => (wake = resolve));
      const timer = setTimeout(end, REST_MS);
      function end(): void {
        clearTimeout(timer);
        rests.delete(key);
        wake();
      }
      rests.set(key, { visitors: 0, end, over });
    },
    noteVisitor(key) {
      const rest = rests.get(key);
      if (rest && ++rest.visitors >= ENOUGH_VISITORS) rest.end();
    },
    afterRest(key, read) {
      const rest = rests.get(key);
      return rest ? (rest.next ??= rest.over.then(read)) : read();
    },
  };
}
