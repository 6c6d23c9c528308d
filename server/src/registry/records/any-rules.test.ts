import fc from 'fast-check';
import { declarations } from '../../../test/record-model/declarations';
import { checkFiles } from '../../../test/record-model/files';
import { checkLive } from '../../../test/record-model/live';
import { switchSomething, write } from '../../../test/record-model/moves';
import { checkReads } from '../../../test/record-model/reads';
import { startRun, type Run } from '../../../test/record-model/run';
import { setScene } from '../../../test/record-model/scene';
import { useTestSite } from '../../../test/test-site';

const SEED = Number(process.env.RECORDS_SEED ?? 1);
const RUNS = Number(process.env.RECORDS_RUNS ?? 16);

const t = useTestSite();

/** Each compares one way of getting at records with the model, for every reader. */
const CHECKS: ((run: Run) => Promise<void>)[] = [checkReads, checkFiles, checkLive];

async function writeAndCheck(run: Run, writes: number) {
  for (let count = 0; count < writes; count++) await write(run);
  for (const check of CHECKS) await check(run);
}

test(
  `under any rules, each reader gets what a plain model gives them (seed ${SEED})`,
  async () => {
    const scene = await setScene(t);
    const outcomes = new Set<string>();
    const seeds = fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 }));
    await fc.assert(
      fc.asyncProperty(declarations, seeds, async (declaration, seed) => {
        const run = await startRun(scene, declaration, seed, (outcome) => outcomes.add(outcome));
        await writeAndCheck(run, 36);
        await switchSomething(run);
        await writeAndCheck(run, 8);
      }),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );

    expect([...outcomes]).toEqual(
      expect.arrayContaining([
        ...['create', 'update'].flatMap((move) => [
          `${move} done`,
          `${move} refused`,
          `${move} clashed`,
        ]),
        ...['remove done', 'remove refused', 'pushed'],
        ...['file shown', 'file kept back', 'file gone'],
        ...['read some', 'read nothing', 'read 401', 'read 403', 'read 404'],
      ]),
    );
  },
  RUNS * 10_000,
);
