import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import type { Answers, Question } from '@foyer-club/shared/rules';
import type { Reader } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { findUser, userNotFound } from '../../accounts/users/find-user';
import { toUser } from '../../accounts/users/user-record';
import { findPosition } from '../../ticketing/waitlist/find-places';

const instant = (at: number | null): string | null =>
  at === null ? null : new Date(at).toISOString();

/** Each answer beside its question's wording. Events keep the questions that they no longer ask. */
function wordAnswers(row: { questions: string; answers: string }): object[] {
  const questions = JSON.parse(row.questions) as Question[];
  return Object.entries(JSON.parse(row.answers) as Answers).map(([id, answer]) => ({
    question: questions.find((question) => question.id === id)?.label ?? id,
    answer,
  }));
}

async function ticketsOf(db: Reader, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('tickets')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .leftJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .selectAll('tickets')
    .select(['events.title', 'events.startsAt', 'events.questions', 'checkIns.scannedAt'])
    .where('tickets.userId', '=', userId)
    .orderBy('tickets.id')
    .execute();
  return rows.map((row) => ({
    event: row.title,
    eventDate: instant(row.startsAt),
    holderName: row.holderName,
    price: toMajorUnits(row.priceMinor, row.currency),
    currency: row.currency,
    answers: wordAnswers(row),
    registeredAt: instant(row.createdAt),
    checkedInAt: instant(row.scannedAt),
    cancelledAt: instant(row.voidedAt),
  }));
}

async function placesOf(db: Reader, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('waitlist')
    .innerJoin('events', 'events.id', 'waitlist.eventId')
    .selectAll('waitlist')
    .select(['events.title', 'events.startsAt', 'events.questions'])
    .where('waitlist.userId', '=', userId)
    .orderBy('waitlist.createdAt')
    .execute();
  return Promise.all(
    rows.map(async (row) => ({
      event: row.title,
      eventDate: instant(row.startsAt),
      position: await findPosition(db, userId, row.eventId),
      answers: wordAnswers(row),
      joinedAt: instant(row.createdAt),
    })),
  );
}

async function postsOf(db: Reader, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('blogs')
    .select(['id', 'title', 'description', 'blogType', 'source as content', 'link', 'fileName'])
    .select(['published', 'createdAt'])
    .where('authorId', '=', userId)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    published: Boolean(row.published),
    createdAt: instant(row.createdAt),
  }));
}

async function messagesFrom(db: Reader, email: string): Promise<object[]> {
  const rows = await db
    .selectFrom('contactMessages')
    .select(['name', 'email', 'phoneNumber', 'subject', 'message', 'createdAt'])
    .where('email', '=', email)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, createdAt: instant(row.createdAt) }));
}

/** A person's records, without anything that would open a door or an account. */
export async function collectData(site: Site, userId: string): Promise<object> {
  const db = site.db.read;
  const user = await findUser(db, userId);
  if (!user) throw userNotFound();
  return {
    exportedAt: instant(site.now()),
    account: toUser(user),
    tickets: await ticketsOf(db, userId),
    waitlist: await placesOf(db, userId),
    posts: await postsOf(db, userId),
    contactMessages: await messagesFrom(db, user.email),
  };
}
