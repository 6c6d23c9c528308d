import { DAY, MINUTE, type Site, type Tables } from '@foyer-club/server/testing';
import { sql } from 'kysely';
import { ANSWERS, sampleEvent } from './sample-events';
import { auditEntry, issueEntry } from './sample-journal';
import { samplePerson } from './sample-people';
import { BIGGEST_EVENT, idOf, range, type Shape } from './sample-shape';

const ROWS_PER_INSERT = 500;
const TEXT = 'A sample sentence that stands for a longer text. '.repeat(8);

type Rows = { [Table in keyof Tables]?: Partial<Tables[Table]>[] };

function sampleRows(shape: Shape, now: number): Rows {
  const ago = (index: number, count: number): number => now - (count - index) * 30 * MINUTE;
  const events = range(shape.events, (number) => sampleEvent(number, shape, now));
  const tickets = events.flatMap(({ tickets }) => tickets);
  return {
    users: range(shape.users, (n) => ({
      ...{ id: idOf(n), ...samplePerson(n), createdAt: ago(n, shape.users) },
      role: n < 4 ? 'member' : 'user',
    })),
    sessions: range(shape.users, (n) => ({
      ...{ id: idOf(n), userId: idOf(n), remembered: 1, expiresAt: now + DAY },
    })),
    events: events.map(({ event }) => event),
    tickets,
    checkIns: events.flatMap(({ checkIns }) => checkIns),
    waitlist: range(shape.waiting, (n) => ({
      ...{ eventId: BIGGEST_EVENT, userId: idOf(shape.biggest + n), turn: n + 1 },
      ...{ answers: ANSWERS, priceMinor: 1250, currency: 'KWD', toldAt: now, createdAt: now },
    })),
    blogs: range(shape.posts, (n) => ({
      ...{ id: idOf(n), authorId: idOf(n % 4), title: `Sample post ${n}`, description: 'Sample' },
      published: n % 10 === 9 ? 0 : 1,
      blogType: n % 5 === 1 ? 'link' : 'content',
      link: n % 5 === 1 ? 'https://example.com' : '',
      imageSize: 'square',
      ...{ images: '[]', fileName: '', fileSize: 0, wordCount: 720, hasMore: 1 as const },
      ...{ opening: TEXT, openingText: TEXT, createdAt: ago(n, shape.posts), updatedAt: now },
      ...{ content: TEXT.repeat(10), text: TEXT.repeat(10), source: TEXT.repeat(10) },
    })),
    contactMessages: range(shape.messages, (n) => {
      const { name, email } = samplePerson(n);
      return {
        ...{ id: idOf(n), name, email, phoneNumber: '', subject: 'Sample', message: TEXT },
        read: n % 4 ? 1 : 0,
        createdAt: ago(n, shape.messages),
      };
    }),
    journal: [
      ...range(shape.auditEntries, (n) => auditEntry(n, ago(n, shape.auditEntries))),
      ...tickets.map(issueEntry),
    ],
    outbox: range(shape.failedMails, (n) => ({
      ...{ id: idOf(n), kind: 'ticket', recipient: samplePerson(n).email, payload: '{}' },
      ...{ urgent: 0, attempts: 8, lastError: 'Sample refusal', createdAt: now },
    })),
  };
}

/** Inserts sample rows with every constraint on. */
export async function fillSite({ db, now }: Site, shape: Shape): Promise<void> {
  await db.write(async (trx) => {
    // In KiB: this connection then holds its changes in memory until the commit.
    if (db.dialect === 'sqlite') await sql`pragma cache_size = -500000`.execute(trx);
    for (const [table, rows] of Object.entries(sampleRows(shape, now()))) {
      for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
        const some = rows.slice(start, start + ROWS_PER_INSERT);
        await trx
          .insertInto(table as keyof Tables)
          .values(some)
          .execute();
      }
    }
  });
  // What autovacuum would otherwise do in the middle of a measurement.
  if (db.dialect === 'postgres') await sql`vacuum analyze`.execute(db.read);
}
