import { fillCollection, SAMPLE_COLLECTIONS, type Site as Data } from '@foyer-club/server/testing';
import { sql } from 'kysely';
import { BIGGEST_EVENT, idOf, range, type Shape } from '../large-site/sample-shape';
import type { SampleSite } from '../large-site/sample-site';
import { withData } from '../support/open-data';
import { publishSample } from './publish-sample';

const RECORDS = 200_000;
const QUESTIONS = 2000;

export const notes = {
  fields: {
    event: { type: 'event' },
    text: { type: 'text' },
    stars: { type: 'number' },
    hidden: { type: 'boolean', optional: true, write: ['host', 'admin'] },
  },
  read: ['anyone'],
  create: ['holder'],
  update: ['owner', 'host', 'admin'],
  readWhen: { hidden: false },
};

/** A tenth of each collection is at the biggest event, and the rest is spread over the others. */
const eventOf = (number: number, { events }: Shape): string =>
  number % 10 === 0 ? BIGGEST_EVENT : idOf(1 + (Math.floor(number / 10) % (events - 1)));

export const noteId = (number: number): string => idOf(1e6 + number);

async function fill(data: Data, shape: Shape): Promise<void> {
  const start = data.now() - RECORDS;
  const text = 'A sample sentence that stands for a longer text. '.repeat(3);
  await fillCollection(
    data,
    { module: 'wall', collection: 'notes' },
    range(RECORDS, (n) => ({
      ...{ id: noteId(n), ownerId: idOf(n % 1999), createdAt: start + n },
      fields: { event: eventOf(n, shape), text, stars: n % 7, hidden: n % 101 === 0 },
    })),
  );
  await fillCollection(
    data,
    { module: 'hall', collection: 'questions' },
    range(QUESTIONS, (n) => ({
      ...{ id: idOf(n), ownerId: idOf(n), createdAt: start + n },
      fields: { event: eventOf(n, shape), text },
    })),
  );
  await fillCollection(
    data,
    { module: 'hall', collection: 'votes' },
    range(RECORDS - QUESTIONS, (n) => ({
      ...{ id: idOf(QUESTIONS + n), ownerId: idOf(n % 1999), createdAt: start + n },
      fields: { event: eventOf(n % QUESTIONS, shape), question: idOf(n % QUESTIONS) },
    })),
  );
  // What autovacuum would otherwise do in the middle of a measurement.
  if (data.db.dialect === 'postgres') await sql`vacuum analyze`.execute(data.db.read);
}

/** Two full modules: `wall` with 200,000 notes, and `hall` with 2,000 questions and 198,000 votes. */
export async function fillRecords({ site, shape }: SampleSite): Promise<void> {
  await publishSample(site, 'wall', { notes });
  await publishSample(site, 'hall', SAMPLE_COLLECTIONS);
  await withData(site, (data) => fill(data, shape));
}
