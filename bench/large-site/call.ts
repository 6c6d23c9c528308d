import { interleave, median } from '../support/statistics';
import type { Reply } from './client';
import type { Pair, SampleSite } from './sample-site';

const ROUNDS = 31;
// A busy spell of the machine can cover two long calls out of three, and miss the short ones between.
const SLOW_ROUNDS = 11;

export interface Call {
  name: string;
  /** As the API's description has it. */
  route: string;
  /** Only the reply that it gives is timed, so it may prepare with other calls. */
  make: (site: SampleSite) => Promise<Reply>;
  /** What the reply must hold, so that a mistake is not timed as a fast call. */
  expect: RegExp;
  /** The reply itself is ten times as long. */
  perRow?: boolean;
  slow?: boolean;
}

export interface Timing {
  name: string;
  perRow?: boolean;
  /** Median milliseconds. */
  small: number;
  large: number;
  ratio: number;
}

export function compare(
  { name, perRow }: Pick<Call, 'name' | 'perRow'>,
  samples: Record<keyof Pair, number[]>,
): Timing {
  const [small, large] = [median(samples.small), median(samples.large)];
  return { name, perRow, small, large, ratio: large / small / (perRow ? 10 : 1) };
}

export async function timeCall(pair: Pair, call: Call): Promise<Timing> {
  const on = (site: SampleSite) => async (): Promise<number> => {
    const { text, time } = await call.make(site);
    if (call.expect.test(text())) return time;
    throw new Error(`"${call.name}" should match ${call.expect}: ${text().slice(0, 300)}`);
  };
  const rounds = call.perRow || call.slow ? SLOW_ROUNDS : ROUNDS;
  return compare(call, await interleave(rounds, { small: on(pair.small), large: on(pair.large) }));
}

/** A GET. `values` fill the route's parameters in order, and one more is its query. */
export function get(
  name: string,
  route: string,
  values: (site: SampleSite) => (string | number)[],
  expect: RegExp,
  more: Partial<Call> = {},
): Call {
  function make(site: SampleSite): Promise<Reply> {
    const left = values(site);
    const path = route.replace(/\{\w+\}/g, () => String(left.shift()));
    return site.send([path, ...left].join('?'));
  }
  return { name, route, make, expect, ...more };
}
