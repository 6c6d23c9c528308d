import type { Duty } from '../src/core/policies/ties';
import type { Account, TestSite } from './test-site';

/** A new `user` who is a host or door staff of each of `events`. Nothing is mailed or journalled. */
export async function newStaff(
  t: TestSite,
  duty: Duty,
  ...events: { id: string }[]
): Promise<Account> {
  const person = await t.newAccount();
  const rows = events.map(({ id }) => ({
    userId: person.id,
    eventId: id,
    duty,
    addedAt: t.site.now(),
  }));
  await t.site.db.write((trx) => trx.insertInto('eventStaff').values(rows).execute());
  return person;
}

export const newHost = (t: TestSite, event: { id: string }) => newStaff(t, 'host', event);
