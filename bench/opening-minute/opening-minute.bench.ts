import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '@playwright/test';
import { startSite, type Site } from '../../e2e/support/site';
import { startMailSink } from '../support/mail-sink';
import { withData } from '../support/open-data';
import { figure, markdownTable, report, timesUpTo } from '../support/report';
import { percentile } from '../support/statistics';
import { addStudents, type Student } from './add-students';
import { recordJourneys, type Journey, type Journeys } from './record-journey';
import { replayStudent } from './replay-student';
import { openDoor, SCANS_A_SECOND } from './work-door';

/** A shorter run keeps the rate. */
const SECONDS = Number(process.env.OPENING_SECONDS ?? 60);
const STUDENTS_A_MINUTE = Number(process.env.OPENING_STUDENTS ?? 2000);
const STUDENTS = Math.round((STUDENTS_A_MINUTE * SECONDS) / 60);
const CALM_STUDENTS = Math.ceil(STUDENTS / 40);
const WARM_UP = { students: 40, seconds: 4 };
const SEATS_A_STUDENT = 300 / 2000;

interface Scene {
  site: Site;
  signedIn: Journeys;
  byPassword: Journeys;
  scanFor: (seconds: number) => Promise<number[]>;
}

async function countTickets(site: Site, eventId: string): Promise<number> {
  const tickets = await withData(site, ({ db }) =>
    db.read.selectFrom('tickets').select('id').where('eventId', '=', eventId).execute(),
  );
  return tickets.length;
}

/** Students arrive evenly over `seconds`, whether or not the server keeps up. */
async function open({ site, ...scene }: Scene, students: Student[], seconds: number) {
  const seats = Math.round(students.length * SEATS_A_STUDENT);
  const { id: eventId } = await site.addEvent({ capacity: seats });
  let finish = (): void => {};
  const over = new Promise<void>((resolve) => (finish = resolve));
  const counts = { requests: 0, retries: 0, putOff: 0 };
  const rush = { port: Number(site.env.PORT), eventId, over, counts };

  const scans = scene.scanFor(seconds);
  const waits: Promise<number>[] = [];
  const ends: Promise<unknown>[] = [];
  const failures: string[] = [];
  const start = performance.now();
  for (const [at, student] of students.entries()) {
    await sleep(Math.max(0, start + (at * seconds * 1000) / students.length - performance.now()));
    const { verdict, end } = replayStudent(
      rush,
      student,
      at % 4 ? scene.signedIn : scene.byPassword,
    );
    waits.push(verdict.catch(() => Infinity));
    ends.push(end.catch((error: Error) => failures.push(error.message)));
  }
  const waited = await Promise.all(waits);
  finish();
  await Promise.all(ends);
  const tickets = await countTickets(site, eventId);
  return { ...counts, seats, tickets, failures, waited, scans: await scans };
}

function describe(name: string, { connections, before, after, offline }: Journey): string[] {
  const requests = [before, after].map((rounds) => rounds.flatMap(({ steps }) => steps).length);
  return [name, ...[connections, ...requests, offline.length].map(String)];
}

test('the opening minute', async ({ browser }) => {
  const mail = await startMailSink();
  const site = await startSite({ SMTP_URL: mail.url });
  try {
    const [signedIn, byPassword] = await Promise.all([
      recordJourneys(browser, site, false),
      recordJourneys(browser, site, true),
    ]);
    const guests = (2 * SECONDS + WARM_UP.seconds + 3) * SCANS_A_SECOND;
    const students = await addStudents(site, guests + WARM_UP.students + CALM_STUDENTS + STUDENTS);
    const scanFor = await openDoor(site, students.splice(0, guests));
    const scene = { site, signedIn, byPassword, scanFor };

    await open(scene, students.splice(0, WARM_UP.students), WARM_UP.seconds);
    const calm = await open(scene, students.splice(0, CALM_STUDENTS), SECONDS);
    if (calm.failures.length > 0) throw new Error(`The baseline failed: ${calm.failures[0]}`);
    const rush = await open(scene, students, SECONDS);

    const [wait, calmWait, scan, calmScan] = [rush.waited, calm.waited, rush.scans, calm.scans].map(
      (times) => percentile(times, 0.95),
    );
    const { failures, tickets, seats } = rush;
    report('openingMinute', {
      measured: `${failures.length} failed; ${timesUpTo(wait / calmWait, 5)}; a scan ${timesUpTo(scan / calmScan, 3)}; ${tickets} tickets`,
      figures: `${figure(wait)} against ${figure(calmWait)} ms; a scan ${figure(scan, 1)} against ${figure(calmScan, 1)} ms; ${figure(STUDENTS)} students in ${SECONDS} s made ${figure(rush.requests)} requests; ${figure(rush.retries)} were told to try again, and offline files were put off ${figure(rush.putOff)} times`,
      met: !failures.length && wait <= 5 * calmWait && scan <= 3 * calmScan && tickets === seats,
      details: [
        markdownTable([
          ['Recorded journey', 'Connections', 'Requests to the verdict', 'After it', 'For offline'],
          describe('Signed in, gets a seat', signedIn.seated),
          describe('Signed in, refused', signedIn.refused),
          describe('By password, gets a seat', byPassword.seated),
          describe('By password, refused', byPassword.refused),
        ]),
        ...[...new Set(failures)].slice(0, 5),
      ].join('\n\n'),
    });
  } finally {
    await Promise.all([site.close(), mail.close()]);
  }
});
