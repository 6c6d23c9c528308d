import { AsyncLocalStorage } from 'node:async_hooks';
import { ENGLISH, speak, type Language } from '@foyer-club/shared/internal/rules';

const spoken = new AsyncLocalStorage<Language>();
speak(() => spoken.getStore() ?? ENGLISH);

let speakers = 0;

/** Keeps languages in force until its result is called. Meanwhile every promise is slower. */
export function keepSpeaking(): () => void {
  speakers++;
  return () => {
    if (--speakers === 0) spoken.disable();
  };
}

/** Runs `work`, until its promise settles, with `t` and the formats in `language`. */
export function speaking<Result>(language: Language, work: () => Result): Result {
  if (language === ENGLISH && (spoken.getStore() ?? ENGLISH) === ENGLISH) return work();
  const stop = keepSpeaking();
  let result: Result | undefined;
  try {
    return (result = spoken.run(language, work));
  } finally {
    if (result instanceof Promise) result.then(stop, stop);
    else stop();
  }
}

/** For what is stored or logged, and for work that serves more than the request that began it. */
export const inEnglish = <Result>(work: () => Result): Result => speaking(ENGLISH, work);
