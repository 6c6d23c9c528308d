// What the API should say, worked out from whole tables.
import { foldForSearch, searchWords } from '@foyer-club/shared/internal/rules';
import type { Account, TestSite } from './test-site';

const TABLES = ['users', 'events', 'tickets', 'checkIns', 'undos', 'waitlist'] as const;
const LISTS = ['blogs', 'contactMessages', 'journal'] as const;

const audited = ({ journal }) => journal.filter(({ kind }) => kind !== 'ticket.issued');

export const holdsEveryWord = (text: string, typed: string) =>
  searchWords(typed).every((word) => foldForSearch(text).includes(word));

const countBy = (rows, keyOf) =>
  rows.reduce((counts, row) => ({ ...counts, [keyOf(row)]: (counts[keyOf(row)] ?? 0) + 1 }), {});
const asObject = (rows, entryOf) => Object.fromEntries(rows.map(entryOf));
const byId = (rows, id) => rows.find((row) => row.id === id);

async function readRows({ site }: TestSite) {
  const rows: Record<string, ReturnType<typeof JSON.parse>> = {};
  for (const table of [...TABLES, ...LISTS]) {
    rows[table] = await site.db.read.selectFrom(table).selectAll().execute();
  }
  rows.valid = rows.tickets
    .filter(({ voidedAt }) => voidedAt === null)
    .map((ticket) => {
      const holder = byId(rows.users, ticket.userId);
      const admission = byId(rows.checkIns, ticket.checkInId);
      return { ...ticket, holder, admission, name: holder?.name ?? ticket.holderName };
    });
  return rows;
}

async function checkTotals(read, rows, now: number) {
  const used = rows.valid.filter(({ admission }) => admission);
  const published = rows.blogs.filter(({ published }) => published);
  const { registrations, colleges } = await read('/insights');
  const dayOf = (at) => new Date(at).toLocaleDateString('sv', { timeZone: 'Asia/Kuwait' });
  const shownDays = rows.valid
    .map(({ createdAt }) => dayOf(createdAt))
    .filter((day) => day >= registrations[0].day && day <= dayOf(now));

  expect({
    users: (await read('/user/count')).count,
    audit: (await read('/audit/all/1')).total,
    inbox: await read('/contact/all/1'),
    published: (await read('/blogs/published')).total,
    links: (await read('/blogs/published?type=link')).total,
    allPosts: (await read('/blogs/all/1/1')).data.totalPages,
    all: (await read('/tickets/count/all')).count,
    used: (await read('/tickets/count/used')).count,
    unused: (await read('/tickets/count/unused')).count,
    days: asObject(
      registrations.filter(({ count }) => count),
      ({ day, count }) => [day, count],
    ),
    colleges: asObject(colleges, ({ college, arrived }) => [college ?? '', arrived]),
  }).toEqual({
    users: rows.users.length,
    audit: audited(rows).length,
    inbox: expect.objectContaining({
      total: rows.contactMessages.length,
      unread: rows.contactMessages.filter(({ read }) => !read).length,
    }),
    published: published.length,
    links: published.filter(({ blogType }) => blogType === 'link').length,
    allPosts: Math.max(1, rows.blogs.length),
    all: rows.valid.length,
    used: used.length,
    unused: rows.valid.length - used.length,
    days: countBy(shownDays, (day) => day),
    colleges: countBy(used, ({ holder }) => holder?.college ?? ''),
  });
}

async function checkDoor(read, rows, eventId: string) {
  const valid = rows.valid.filter((ticket) => ticket.eventId === eventId);
  const used = valid.filter(({ admission }) => admission);
  const paid = used.filter(({ priceMinor }) => priceMinor);
  const isOverruled = ({ scanId, decidedBy }) =>
    decidedBy === 'server' &&
    rows.checkIns.some((other) => other.scanId === scanId && other.decidedBy === 'door');
  const uncounted = rows.checkIns
    .filter((entry) => entry.eventId === eventId && entry.verdict === 'admitted')
    .filter((entry) => !isOverruled(entry) && !used.some(({ checkInId }) => checkInId === entry.id))
    .filter(({ scanId }) => !rows.undos.some((undo) => undo.scanId === scanId));

  const counts = { arrived: used.length, expected: valid.length };
  expect(await read(`/door/${eventId}/list`)).toMatchObject(counts);
  const attendance = await read(`/door/${eventId}/attendance`);
  expect(attendance).toMatchObject(counts);
  expect({
    minutes: asObject(attendance.arrivals, ({ at, count }) => [at.slice(0, 16), count]),
    fils: Math.round((attendance.collected[0]?.amount ?? 0) * 1000),
    collectors: attendance.collectors.map(({ tickets }) => tickets).sort(),
    conflicts: attendance.conflicts
      .flatMap(({ admissions }) => admissions.filter(({ counted }) => !counted))
      .map(({ scanId }) => scanId)
      .sort(),
  }).toEqual({
    minutes: countBy(used, ({ admission }) =>
      new Date(admission.scannedAt).toISOString().slice(0, 16),
    ),
    fils: paid.reduce((sum, { priceMinor }) => sum + priceMinor, 0),
    collectors: Object.values(countBy(paid, ({ admission }) => admission.scannerId)).sort(),
    conflicts: uncounted.map(({ scanId }) => scanId).sort(),
  });
}

async function checkAttendees(read, rows, eventId: string, q: string) {
  const { compare } = new Intl.Collator('en');
  const matches = (name, user) =>
    holdsEveryWord([name, user?.email, user?.phoneNumber].join(' '), q);
  const valid = rows.valid.filter((ticket) => ticket.eventId === eventId);
  const line = rows.waitlist
    .filter((place) => place.eventId === eventId)
    .sort((a, b) => a.turn - b.turn)
    .map(({ userId }, index) => ({ ...byId(rows.users, userId), position: index + 1 }));

  const path = `/events/${eventId}/attendees?q=${encodeURIComponent(q)}`;
  expect(await read(path)).toMatchObject({
    data: valid
      .filter(({ name, holder }) => matches(name, holder))
      .sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id))
      .map(({ id, name }) => ({ id, name })),
    counts: {
      all: valid.length,
      arrived: valid.filter(({ admission }) => admission).length,
      walkIns: valid.filter(({ holder, name }) => !holder && name !== 'Deleted user').length,
      waiting: line.length,
    },
  });
  expect((await read(`${path}&filter=waiting`)).data).toMatchObject(
    line.filter((user) => matches(user.name, user)).map(({ id, position }) => ({ id, position })),
  );
}

/** Compares every count, chart and search of a small site with a recount. */
export async function expectRecount(t: TestSite, admin: Account, searches: string[]) {
  const read = async (path: string) => (await admin.get(path)).body;
  const rows = await readRows(t);
  const events = rows.events.filter(({ deletedAt }) => deletedAt === null);
  await checkTotals(read, rows, t.clock.now());
  for (const { id } of events) await checkDoor(read, rows, id);

  for (const q of searches) {
    for (const { id } of events) await checkAttendees(read, rows, id, q);
    const query = `q=${encodeURIComponent(q)}`;
    expect([
      (await read(`/user/count?${query}`)).count,
      (await read(`/audit/all/1?${query}`)).total,
    ]).toEqual([
      rows.users.filter(({ name, email, phoneNumber }) =>
        holdsEveryWord([name, email, phoneNumber].join(' '), q),
      ).length,
      audited(rows).filter(({ actorSearch, personSearch, otherSearch }) =>
        holdsEveryWord(`${actorSearch} ${personSearch} ${otherSearch}`, q),
      ).length,
    ]);
  }
}
