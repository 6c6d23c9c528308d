import { checkDomain } from '../../accounts/auth/sign-up-rules';
import { createUser, nameFromAddress } from '../../accounts/users/create-user';
import { findUserByEmail, lockUser, userNotFound } from '../../accounts/users/find-user';
import { recordAccount } from '../../accounts/users/record-account';
import type { UserRow } from '../../accounts/users/tables';
import { readClubSettings } from '../../core/club/read-club';
import type { Transaction } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import { countUse, type RateLimit } from '../../core/http/rate-limit';
import { nameAccount, type Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMail } from '../../core/mail/queue-mail';
import { can } from '../../core/policies/can';
import type { Duty, Person } from '../../core/policies/ties';
import { reason } from '../../core/refusals/catalog';
import type { Site } from '../../core/site';
import { lockEvent } from '../events/find-events';
import { refuse } from '../refusals';
import { staffMail } from './staff-mail';

const MOST_STAFF = 50;

type Adder = Person & Named;
type Whom = { userId: string } | { email: string };

/** Each host has a limit too, but hosts can make more hosts. */
const mailLimit = (eventId: string): RateLimit => ({
  key: ['staff mail', eventId],
  most: 2 * MOST_STAFF,
  window: DAY,
  usedUp: (wait) => reason('too_much_mail', wait),
});

/** The id of an address's account, which is made if need be. */
async function accountOf(trx: Transaction, site: Site, by: Adder, email: string): Promise<string> {
  const known = await findUserByEmail(trx, email);
  // A host is refused alike whether or not an outside address has an account.
  if (!known || !can(by, 'user:manage')) checkDomain(await readClubSettings(site, trx), email);
  if (known) return known.id;

  const name = nameFromAddress(email);
  const after = await createUser(trx, site, { name, email, role: 'user' });
  // A sign-up got there first.
  if (!after) return accountOf(trx, site, by, email);
  await recordAccount(trx, site, 'account.added', { by, after });
  return after.id;
}

/** An account is locked before an event, as everywhere else. */
async function lockPerson(trx: Transaction, site: Site, by: Adder, whom: Whom): Promise<UserRow> {
  const id = 'email' in whom ? await accountOf(trx, site, by, whom.email) : whom.userId;
  const user = await lockUser(trx, site, id);
  if (!user) throw userNotFound();
  return user;
}

/** Gives somebody a duty at an event, in place of any other there. A repeat changes and mails nothing. */
export function setDuty(
  site: Site,
  by: Adder,
  { eventId, duty, ...whom }: Whom & { eventId: string; duty: Duty },
): Promise<void> {
  return site.db.write(async (trx) => {
    const user = await lockPerson(trx, site, by, whom);
    const event = await lockEvent(trx, site, eventId);
    const team = await trx
      .selectFrom('eventStaff')
      .select(['userId', 'duty'])
      .where('eventId', '=', eventId)
      .execute();
    const before = team.find(({ userId }) => userId === user.id);
    if (before?.duty === duty) return;
    if (!before && team.length >= MOST_STAFF) throw refuse('team_full', { most: MOST_STAFF });

    // A host can learn an id by typing an address, so an id must not earn them the name.
    const knowsThem = can(by, 'account:edit', { ownerId: user.id });
    const addedAs = 'email' in whom ? whom.email : knowsThem ? null : '';
    await trx
      .insertInto('eventStaff')
      .values({ userId: user.id, eventId, duty, addedAs, addedAt: site.now() })
      .onConflict((conflict) => conflict.columns(['userId', 'eventId']).doUpdateSet({ duty }))
      .execute();
    await record(trx, site, duty === 'host' ? 'event.hostAdded' : 'event.doorStaffAdded', {
      by,
      subject: { id: eventId, name: event.title },
      person: nameAccount(user),
    });
    if (user.id === by.id) return;
    if (!can(by, 'user:manage')) await countUse(trx, site, [mailLimit(eventId)]);
    await queueMail(trx, site, staffMail, user.email, { eventId, userId: user.id, duty });
  });
}

/** Somebody who is not on the team is left as they are. */
export function removeFromStaff(
  site: Site,
  by: Named,
  { eventId, userId }: { eventId: string; userId: string },
): Promise<void> {
  return site.db.write(async (trx) => {
    const user = await lockUser(trx, site, userId);
    const event = await lockEvent(trx, site, eventId);
    const { numDeletedRows } = await trx
      .deleteFrom('eventStaff')
      .where('eventId', '=', eventId)
      .where('userId', '=', userId)
      .executeTakeFirstOrThrow();
    if (!user || !numDeletedRows) return;
    await record(trx, site, 'event.staffRemoved', {
      by,
      subject: { id: eventId, name: event.title },
      person: nameAccount(user),
    });
  });
}

/** Whoever creates an event is its host, but for an admin, who runs every event anyway. */
export async function makeCreatorHost(
  trx: Transaction,
  site: Site,
  { id }: Named,
  eventId: string,
): Promise<void> {
  const creator = await trx
    .selectFrom('users')
    .select(['id', 'role'])
    .where('id', '=', id ?? '')
    .executeTakeFirst();
  if (!creator || can(creator, 'event:manage')) return;
  await trx
    .insertInto('eventStaff')
    .values({ userId: creator.id, eventId, duty: 'host', addedAt: site.now() })
    .execute();
}
