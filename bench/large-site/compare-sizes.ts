import { interleave, median } from '../support/statistics';
import type { Pair, SampleSite } from './sample-site';

/** The same work on both sites, in median milliseconds. */
export interface Growth {
  name: string;
  small: number;
  large: number;
  ratio: number;
}

export async function compareSizes(
  pair: Pair,
  name: string,
  rounds: number,
  time: (site: SampleSite) => Promise<number>,
): Promise<Growth> {
  const samples = await interleave(rounds, {
    small: () => time(pair.small),
    large: () => time(pair.large),
  });
  const [small, large] = [median(samples.small), median(samples.large)];
  return { name, small, large, ratio: large / small };
}
