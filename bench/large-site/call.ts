import type { Reply } from './client';
import type { SampleSite } from './sample-site';

export interface Call {
  name: string;
  /** As the API's description has it. */
  route: string;
  /** Only the reply that it gives is timed, so it may prepare with other calls. */
  make: (site: SampleSite) => Promise<Reply>;
  /** What the reply must hold, so that a mistake is not timed as a fast call. */
  expect: RegExp;
}

/** Makes a call, checks its reply, and gives its milliseconds. */
export async function timeCall(site: SampleSite, call: Call): Promise<number> {
  const { text, time } = await call.make(site);
  if (call.expect.test(text())) return time;
  throw new Error(`"${call.name}" should match ${call.expect}: ${text().slice(0, 300)}`);
}

/** A GET. `values` fill the route's parameters in order, and one more is its query. */
export function get(
  name: string,
  route: string,
  values: (site: SampleSite) => (string | number)[],
  expect: RegExp,
): Call {
  function make(site: SampleSite): Promise<Reply> {
    const left = values(site);
    const path = route.replace(/\{\w+\}/g, () => String(left.shift()));
    return site.send([path, ...left].join('?'));
  }
  return { name, route, make, expect };
}
