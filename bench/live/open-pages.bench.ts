import { setTimeout as sleep } from 'node:timers/promises';
import { register, signAccessToken } from '@foyer-club/server/testing';
import { expect, test } from '@playwright/test';
import { startSite, type Site } from '../../e2e/support/site';
import { startPostgres } from '../../scripts/services/postgres.js';
import { addStudents, type Student } from '../opening-minute/add-students';
import { Connection, jsonOf } from '../opening-minute/connection';
import { openDoor, SCANS_A_SECOND } from '../opening-minute/work-door';
import { withData } from '../support/open-data';
import { figure, markdownTable, report, times } from '../support/report';
import { median, percentile } from '../support/statistics';
import { encode } from '../support/wrk';
import { openPage, type OpenPage } from './open-page';

const PAGES = Number(process.env.OPEN_PAGES ?? 500);
const QUESTIONS = { shown: 30, hidden: 10 };
/** In each round, everybody votes once within this time. */
const SECONDS = 10;
const ROUNDS = 3;
/** The reads of extras/live-qa/src/ask. Those that are not live are made again after each vote. */
const READS = {
  live: [
    'votes/counts?',
    'questions?answered=false&hidden=false&page=1&size=30&sort=-votes.count&',
  ],
  plain: ['questions/may?', 'questions?mine=true&', 'votes?mine=true&'],
};

interface Vote {
  question: string;
  sentAt: number;
}

/** A talk with the Live Q&A extra. Each holder makes its page’s calls, over a connection of their own. */
async function fillHall(site: Site, students: Student[]) {
  await site.call(site.admin, 'PUT /platform/modules/live-qa/enabled', { enabled: true });
  const { id: eventId } = await site.addEvent({ capacity: students.length });
  await site.call(site.admin, `PUT /events/${eventId}/modules/live-qa`);
  const pathOf = (read: string) => `/data/live-qa/${read}event=${eventId}`;
  const tokens = await withData(site, async (data) => {
    await Promise.all(students.map(({ userId }) => register(data, userId, eventId)));
    const sessions = await data.db.read.selectFrom('sessions').select(['id', 'userId']).execute();
    const sessionOf = new Map(sessions.map(({ id, userId }) => [userId, id]));
    return students.map(({ userId }) => signAccessToken(data, sessionOf.get(userId)!));
  });
  const holders = tokens.map((token) => {
    const connection = new Connection(Number(site.env.PORT));
    async function create(collection: string, fields: object): Promise<string> {
      const request = encode(new URL(site.url).host, {
        method: 'POST',
        path: `/api/data/live-qa/${collection}`,
        headers: { authorization: `Bearer ${token}`, 'idempotency-key': crypto.randomUUID() },
        body: { event: eventId, ...fields },
      });
      const answer = jsonOf(await connection.send(request, true));
      if (!answer.data) throw new Error(`A record got ${JSON.stringify(answer)}`);
      return answer.data.id;
    }
    async function vote(question: string): Promise<void> {
      await create('votes', { question });
      for (const read of READS.plain) {
        const request = encode(new URL(site.url).host, {
          method: 'GET',
          path: `/api${pathOf(read)}`,
          headers: { authorization: `Bearer ${token}` },
        });
        const { status } = await connection.send(request);
        if (status !== 200) throw new Error(`${read} got ${status}.`);
      }
    }
    return { token, create, vote, connection };
  });

  const questions: string[] = [];
  for (const [at, { create }] of holders.slice(0, QUESTIONS.shown + QUESTIONS.hidden).entries()) {
    const text = `Sample question ${at}: how does this hold up when a whole hall uses it at once?`;
    const id = await create('questions', { text });
    if (at < QUESTIONS.shown) questions.push(id);
    else await site.call(site.admin, `PATCH /data/live-qa/questions/${id}`, { hidden: true });
  }
  return { holders, questions, paths: READS.live.map(pathOf) };
}

/** For each vote and page: from its sending until that page's totals hold it and all before it. */
function delaysOf(votes: Vote[], pages: OpenPage[]): number[] {
  const totals = new Map<string, number>();
  return votes.flatMap(({ question, sentAt }) => {
    const total = (totals.get(question) ?? 0) + 1;
    totals.set(question, total);
    return pages.map(({ heard }) => {
      const seen = heard.find((one) => (one.totals.get(question) ?? 0) >= total);
      return (seen?.at ?? Infinity) - sentAt;
    });
  });
}

async function measure(settings: Record<string, string>) {
  const site = await startSite(settings);
  try {
    const students = await addStudents(site, PAGES + 2 * (ROUNDS + 1) * SECONDS * SCANS_A_SECOND);
    const { holders, questions, paths } = await fillHall(site, students.slice(0, PAGES));
    const scanFor = await openDoor(site, students.slice(PAGES));
    const votes: Vote[] = [];
    const results = {
      idle: [] as number[],
      busy: [] as number[],
      delays: [] as number[],
      bytes: 0,
    };

    await scanFor(2);
    for (let round = 0; round < ROUNDS; round++) {
      results.idle.push(...(await scanFor(SECONDS)));
      const url = `http://127.0.0.1:${site.env.PORT}`;
      const pages = await Promise.all(holders.map(({ token }) => openPage(url, token, paths)));
      await expect.poll(() => pages.every(({ heard }) => heard.length > 0)).toBe(true);

      const earlier = votes.length * PAGES;
      const voting = holders.map(async ({ vote }, at) => {
        await sleep((at * SECONDS * 1000) / PAGES);
        const question = questions[(at + round) % questions.length];
        votes.push({ question, sentAt: performance.now() });
        await vote(question);
      });
      const [scans] = await Promise.all([scanFor(SECONDS), ...voting]);
      results.busy.push(...scans);
      await sleep(3000);
      for (const page of pages) page.close();
      results.delays = results.delays.concat(delaysOf(votes, pages).slice(earlier));
      results.bytes += pages.reduce((sum, { bytes }) => sum + bytes, 0);
    }
    for (const { connection } of holders) connection.close();

    const [idle, busy] = [percentile(results.idle, 0.95), percentile(results.busy, 0.95)];
    const [usual, longest] = [median(results.delays), percentile(results.delays, 1)];
    const kilobytes = results.bytes / PAGES / ROUNDS / SECONDS / 1000;
    return { idle, busy, usual, longest, kilobytes, ratio: busy / idle };
  } finally {
    await site.close();
  }
}

test('open pages while all vote', async () => {
  const embedded = await measure({});
  const cluster = await startPostgres();
  const postgres = await measure({ DATABASE_URL: cluster.url }).finally(() => cluster.close());

  const both = Object.entries({ Embedded: embedded, PostgreSQL: postgres });
  const longest = Math.max(embedded.longest, postgres.longest);
  report('openPages', {
    measured: `${figure(longest)} ms at worst; ${times(embedded.ratio)} embedded, ${times(postgres.ratio)} on PostgreSQL`,
    figures: `${figure(PAGES)} pages; a scan’s p95 ${figure(embedded.busy, 1)} against ${figure(embedded.idle, 1)} ms, embedded`,
    met: longest <= 2000 && Math.max(embedded.ratio, postgres.ratio) <= 3,
    details: markdownTable([
      [
        'Open pages',
        'Vote to page: median, ms',
        'Longest',
        'Scan’s p95',
        'When idle',
        'KB a second to a page',
      ],
      ...both.map(([name, { usual, longest, busy, idle, kilobytes }]) => [
        name,
        ...[usual, longest, busy, idle, kilobytes].map((value) => figure(value, 1)),
      ]),
    ]),
  });
});
