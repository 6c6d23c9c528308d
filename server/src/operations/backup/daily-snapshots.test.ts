import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { contentsOf, EMBEDDED, usePlaces } from '../../../test/sample-backups';
import { DAY } from '../../core/durations';
import { sqlitePath } from '../../core/database/sqlite';
import { startJob } from '../../core/job';
import { dailySnapshots } from './daily-snapshots';

jest.setTimeout(30_000);
const newPlace = usePlaces();

async function startEmbedded() {
  const t = await (await newPlace(EMBEDDED)).start();
  const folder = join(t.site.settings.DATA_DIR, 'snapshots');
  const runOnce = (site = t.site) => startJob(site, dailySnapshots).stop();
  return { t, folder, runOnce };
}

test('one is taken a day, even by two processes at once, and a site can go back to it', async () => {
  const { t, folder, runOnce } = await startEmbedded();
  const { email } = await t.newAccount();
  await Promise.all([runOnce(), runOnce()]);
  await t.newAccount();
  await runOnce();
  expect(await readdir(folder)).toEqual(['daily-2027-02-01.sqlite']);

  const back = await newPlace(EMBEDDED);
  await mkdir(back.settings.DATA_DIR);
  await copyFile(join(folder, 'daily-2027-02-01.sqlite'), sqlitePath(back.settings.DATA_DIR));
  await back.start();
  expect((await contentsOf(back.settings)).users).toEqual([expect.stringContaining(email)]);
});

test('the last seven are kept, and what a killed process left is removed', async () => {
  const { t, folder, runOnce } = await startEmbedded();
  const days = [1, 2, 3, 4, 5, 6, 7].map((day) => `daily-2027-01-0${day}.sqlite`);
  const [abandoned, inHand] = [1, 2].map(() => `x.${randomUUID()}.foyer-partial`);
  const others = ['before-m0010.sqlite', inHand];
  await mkdir(folder);
  for (const name of [...days, ...others, abandoned]) await writeFile(join(folder, name), '');
  await utimes(join(folder, abandoned), 0, 0);

  t.clock.advance(DAY);
  await runOnce();
  expect((await readdir(folder)).sort()).toEqual(
    [...days.slice(1), 'daily-2027-02-02.sqlite', ...others].sort(),
  );
});

test('a copy that fails is logged, and leaves no partial file', async () => {
  const { t, folder, runOnce } = await startEmbedded();
  const error = jest.spyOn(t.site.log, 'error').mockImplementation(() => {});
  await rm(sqlitePath(t.site.settings.DATA_DIR));

  await runOnce();
  expect(error.mock.calls).toMatchObject([
    [
      { err: { message: expect.stringMatching(/unable to open/) } },
      expect.stringMatching(/snapshot/),
    ],
  ]);
  expect(await readdir(folder)).toEqual([]);
});
