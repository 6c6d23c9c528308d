import { figure, markdownTable, times, timesUpTo, type Result } from '../support/report';
import { worstOf } from '../support/statistics';
import { timeCall } from './call';
import { compareSizes, type Growth } from './compare-sizes';
import { SCANS } from './door-calls';
import { prepareRegistration } from './registration-call';
import type { Pair } from './sample-site';

const ROUNDS = 61;
const MOST = 2;

/** Scans and a registration on the large site, against the same on the small one. */
export async function measureWrites(pair: Pair, where: string): Promise<Result> {
  const growths: Growth[] = [];
  // One more, for the warm-up.
  for (const call of [...SCANS, await prepareRegistration(pair, ROUNDS + 1)]) {
    growths.push(await compareSizes(pair, call.name, ROUNDS, (site) => timeCall(site, call)));
  }

  const worst = worstOf(growths);
  return {
    measured: `${times(worst.ratio)} at worst`,
    figures: `${worst.name}: ${figure(worst.large, 2)} against ${figure(worst.small, 2)} ms`,
    met: worst.ratio <= MOST,
    details: markdownTable([
      [`Call, ${where}`, 'Small, ms', 'Large, ms', 'Ratio'],
      ...growths.map(({ name, small, large, ratio }) => [
        ...[name, figure(small, 2), figure(large, 2)],
        timesUpTo(ratio, MOST),
      ]),
    ]),
  };
}
