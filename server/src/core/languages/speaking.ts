import { AsyncLocalStorage } from 'node:async_hooks';
import { ENGLISH, speak, type Language } from '@foyer-club/shared/internal/rules';

const spoken = new AsyncLocalStorage<Language>();
speak(() => spoken.getStore() ?? ENGLISH);

/** Runs `work`, and all that it starts, with `t` and the formats in `language`. */
export function speaking<Result>(language: Language, work: () => Result): Result {
  // Once it has been used, the storage slows down every promise. English needs none.
  return language === (spoken.getStore() ?? ENGLISH) ? work() : spoken.run(language, work);
}

/** For what is stored or logged, and for work that serves more than the request that began it. */
export const inEnglish = <Result>(work: () => Result): Result => speaking(ENGLISH, work);
