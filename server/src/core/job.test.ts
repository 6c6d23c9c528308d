import { useTestSite } from '../../test/test-site';
import { HOUR, SECOND } from './durations';
import { startJob } from './job';

const t = useTestSite();
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

function startWaiting(site = t.site, pause = HOUR) {
  const work = jest.fn(async () => {});
  return { work, ...startJob(site, { work, pause, wokenBy: 'mail', failure: 'Sample' }) };
}

const wake = (site = t.site) => site.db.write((trx) => site.db.wakeUps.send(trx, 'mail'));
const turn = () => new Promise(setImmediate);

test('a job is woken by a commit, and not by a rollback', async () => {
  const { work, stop } = startWaiting();
  const failing = t.site.db.write(async (trx) => {
    await t.site.db.wakeUps.send(trx, 'mail');
    throw new Error('Sold out');
  });
  await expect(failing).rejects.toThrow('Sold out');
  await turn();
  expect(work).toHaveBeenCalledTimes(1);

  await wake();
  await turn();
  expect(work).toHaveBeenCalledTimes(2);
  await stop();
});

test('on PostgreSQL, a job that can be woken does not keep asking', async () => {
  const { work, stop } = startWaiting({ ...t.site, db: { ...t.site.db, dialect: 'postgres' } }, 1);
  const often = startWaiting({ ...t.site, db: { ...t.site.db, dialect: 'sqlite' } }, 1);
  while (often.work.mock.calls.length < 10) await turn();
  await Promise.all([stop(), often.stop()]);
  expect(work).toHaveBeenCalledTimes(1);
});

onPostgres(
  'a command wakes the job of another process',
  async () => {
    const { work, stop } = startWaiting();
    const command = (await t.startSecondServer()).site;
    // The first may come before the job's process has begun to listen.
    while (work.mock.calls.length < 2) await wake(command);
    await stop();
    expect(work.mock.calls.length).toBeGreaterThan(1);
  },
  10 * SECOND,
);
