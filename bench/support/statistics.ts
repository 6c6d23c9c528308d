/** The value that `share` of `values` do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values: number[]): number =>
  (percentile(values, 0.5) + percentile(values, 0.5 + 0.5 / values.length)) / 2;

export const worstOf = <Item extends { ratio: number }>(items: Item[]): Item =>
  items.toSorted((a, b) => b.ratio - a.ratio)[0];

/**
 * Runs each contender once to warm up, then `rounds` times in turn, so that a slow spell of the
 * machine falls on all alike. Every other round goes in reverse.
 */
export async function interleave<Contenders extends Record<string, () => Promise<unknown>>>(
  rounds: number,
  contenders: Contenders,
): Promise<{ [Name in keyof Contenders]: Awaited<ReturnType<Contenders[Name]>>[] }> {
  const names = Object.keys(contenders);
  const samples = Object.fromEntries(names.map((name) => [name, [] as unknown[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const sample = await contenders[name]();
      if (round > 0) samples[name].push(sample);
    }
  }
  return samples as never;
}
