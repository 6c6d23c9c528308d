import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { DatabaseSync } from '@photostructure/sqlite';
import fc from 'fast-check';
import { readMails } from '../../support/mail';
import type { Site } from '../../support/site';
import { startBusyClub } from './busy-club';

const SEED = Number(process.env.KILL_SEED ?? 1);

/** Counted in tickets, so that a slow machine and a fast one do the same work. */
const chooseMoments = (kills: number) =>
  fc.sample(
    fc.record({ tickets: fc.integer({ min: 2, max: 9 }), delay: fc.integer({ min: 0, max: 5 }) }),
    { seed: SEED, numRuns: kills, unbiased: true },
  );

/** Leaves the server stopped, and gives what its callers were told had been saved. */
export async function killUnderLoad(site: Site, kills: number) {
  const club = await startBusyClub(site);
  for (const { tickets, delay } of chooseMoments(kills)) {
    await club.waitForTickets(tickets);
    await sleep(delay);
    expect(club.counts.inFlight).toBeGreaterThan(0);
    await site.restart();
  }
  await club.finish();
  await site.server().stop();

  const { tickets, scans, posts } = club.acknowledged;
  console.log(
    `Seed ${SEED}, ${kills} kills: ${tickets.length} tickets (${club.counts.storedButUnanswered} stored with the reply lost), ${scans.length} check-ins, ${posts.length} posts.`,
  );
  return club.acknowledged;
}

const sorted = (rows: object[]) => rows.map((row) => JSON.stringify(row)).sort();

/** Compares with the database itself, which `query` reads. */
export async function expectEachOnce(
  site: Site,
  { tickets, scans, posts }: Awaited<ReturnType<typeof killUnderLoad>>,
  query: (sql: string) => Promise<object[]>,
) {
  expect(posts.length).toBeGreaterThan(0);
  expect(sorted(await query('select id, title from blogs'))).toEqual(sorted(posts));
  expect(sorted(await query('select "scanId", "ticketId" from "checkIns"'))).toEqual(sorted(scans));
  const held = await query(`
    select tickets.id, email, title from tickets
    join users on users.id = "userId" join events on events.id = "eventId"
    where "checkInId" is not null`);
  expect(sorted(held)).toEqual(sorted(tickets));
  const miscounted = await query(`
    select id from events
    where issued > capacity or issued <> (select count(*) from tickets where "eventId" = events.id)`);
  expect(miscounted).toEqual([]);
  expect(await query('select id from tickets')).toHaveLength(tickets.length);

  const queued = JSON.stringify(
    await query('select payload from outbox where "dueAt" is not null'),
  );
  const sent = await readMails(site.dataDir);
  const withoutMail = tickets.filter(
    ({ id, email, title }) =>
      !queued.includes(id) &&
      !sent.some(({ to, subject }) => to.text.includes(email) && subject.includes(title)),
  );
  expect(withoutMail).toEqual([]);
}

export async function expectSqliteToSurvive(site: Site, kills: number) {
  const acknowledged = await killUnderLoad(site, kills);
  const db = new DatabaseSync(join(site.dataDir, 'foyer.sqlite'));
  await expectEachOnce(site, acknowledged, async (sql) => db.prepare(sql).all());
  expect(db.prepare('pragma integrity_check').get().integrity_check).toBe('ok');
  expect(db.prepare('pragma foreign_key_check').all()).toEqual([]);
  db.close();
}
