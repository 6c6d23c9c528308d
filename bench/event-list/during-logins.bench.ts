import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '@playwright/test';
import { startSite, type Site } from '../../e2e/support/site';
import { readBytes } from '../support/read-bytes';
import { figure, report, times } from '../support/report';
import { interleave, median, percentile } from '../support/statistics';
import { runWrk, type Request } from '../support/wrk';
import { addEvents } from './add-events';
import { BROWSER_LIST } from './list-request';
import { probe } from './probe';

const ROUNDS = 5;
const SECONDS = 3;
const CLIENTS = 50;

async function addLogIns(site: Site): Promise<Request[]> {
  const requests: Request[] = [];
  while (requests.length < CLIENTS) {
    const { email, password } = await site.addAccount('user');
    requests.push({ method: 'POST', path: '/api/auth/logIn', body: { email, password } });
  }
  return requests;
}

test('the event list during log-ins', async () => {
  const site = await startSite();
  try {
    await addEvents(site);
    const logIns = await addLogIns(site);
    const body = await readBytes(site.url, BROWSER_LIST);
    // A server that has been up for a while has compiled its hot paths.
    await runWrk(site.url, [BROWSER_LIST], { clients: CLIENTS, seconds: 1 });

    const readList = async (): Promise<number> =>
      percentile(await probe(site.url, BROWSER_LIST, { body, seconds: SECONDS }), 0.95);

    async function logIn(): Promise<number> {
      const load = await runWrk(site.url, logIns, { clients: CLIENTS, seconds: SECONDS + 1 });
      // Passwords are checked in turn, so this waits out those that wrk left behind.
      await site.call(undefined, 'POST /auth/logIn', site.admin);
      return load.perSecond;
    }

    const samples = await interleave(ROUNDS, {
      idle: readList,
      both: () => Promise.all([sleep(500).then(readList), logIn()]),
      logInsAlone: logIn,
    });

    const [idle, busy] = [median(samples.idle), median(samples.both.map(([p95]) => p95))];
    const rate = median(samples.both.map(([, perSecond]) => perSecond));
    report('eventListDuringLogins', {
      measured: times(busy / idle),
      figures: `${figure(busy, 2)} against ${figure(idle, 2)} ms; ${figure(rate)} log-ins a second, and ${figure(median(samples.logInsAlone))} with no reader`,
      met: busy / idle <= 5,
    });
  } finally {
    await site.close();
  }
});
