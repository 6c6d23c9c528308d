import { LoadError } from './load-error';

/** Only whole files show as progress, and on the slowest connections one takes longer than usual. */
function patience(): number {
  const { connection } = navigator as { connection?: { effectiveType?: string } };
  return connection?.effectiveType?.endsWith('2g') ? 40_000 : 8000;
}

/**
 * Rejects once no file under `baseUrl` has arrived for a while. A slow connection keeps making
 * progress and is given its time, but a request that hangs would otherwise never fail.
 */
export function unlessStalled<Result>(loading: Promise<Result>, baseUrl: string): Promise<Result> {
  return new Promise((resolve, reject) => {
    const startTimer = () =>
      setTimeout(() => reject(new LoadError('timeout', `${baseUrl} stopped loading.`)), patience());
    let timer = startTimer();

    const arrivals = new PerformanceObserver((list) => {
      if (!list.getEntries().some(({ name }) => name.startsWith(baseUrl))) return;
      clearTimeout(timer);
      timer = startTimer();
    });
    arrivals.observe({ type: 'resource' });

    const fail = (cause: unknown) =>
      reject(new LoadError('load', `${baseUrl} did not load.`, { cause }));
    void loading.then(resolve, fail).finally(() => {
      clearTimeout(timer);
      arrivals.disconnect();
    });
  });
}
