import { readResetToken } from '../auth/reset-tokens';
import { readClub } from '../../core/club/read-club';
import type { Site } from '../../core/site';
import { findUser, findUserByEmail } from '../users/find-user';
import type { UserRow } from '../users/tables';
import type { Fields } from './list-changes';
import { nameAccount, type Change } from './record-change';

/** The record that a call is about, at one moment. */
export interface Subject extends Pick<Change, 'record' | 'person'> {
  fields?: Fields;
}

export interface Call {
  /** The route, without `/api`. */
  route: string;
  /** From the path, or from the reply when the call made the record. */
  id: string;
  body: Partial<Record<'email' | 'token' | 'version', unknown>>;
}

type Read = (site: Site, call: Call) => Promise<Subject | undefined>;

const accountSubject = (user: UserRow | undefined): Subject | undefined =>
  user && { person: nameAccount(user), fields: { ...user } };

const titled =
  (table: 'events' | 'blogs'): Read =>
  async ({ db }, { id }) => {
    const row = await db.read.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst();
    return row && { record: row.title, fields: row };
  };

/** By how a route starts. A route that none matches is recorded too, without a record's name. */
const READERS: Record<string, Read> = {
  '/events': titled('events'),
  '/blogs': titled('blogs'),
  '/user': async ({ db }, { id }) => accountSubject(await findUser(db.read, id)),

  '/auth/verifyCode': async ({ db }, { body }) =>
    accountSubject(await findUserByEmail(db.read, String(body.email))),

  async '/auth/resetPassword'(site, { body }) {
    const id = await readResetToken(site.db.read, site, String(body.token));
    return accountSubject(await findUser(site.db.read, id ?? ''));
  },

  async '/tickets'({ db }, { id }) {
    const row = await db.read
      .selectFrom('tickets')
      .innerJoin('events', 'events.id', 'tickets.eventId')
      .select(['events.title', 'tickets.userId', 'tickets.holderName'])
      .where('tickets.id', '=', id)
      .executeTakeFirst();
    if (!row) return undefined;
    const holder = await findUser(db.read, row.userId ?? '');
    return { record: row.title, person: holder ? nameAccount(holder) : { name: row.holderName } };
  },

  async '/contact'({ db }, { id }) {
    const row = await db.read
      .selectFrom('contactMessages')
      .select(['subject', 'read'])
      .where('id', '=', id)
      .executeTakeFirst();
    return row && { record: row.subject || 'A message with no subject', fields: row };
  },

  async '/club'(site) {
    const club = await readClub(site);
    return { record: club.name, fields: { ...club } };
  },

  async '/platform/modules'({ db }, { id, body: { version } }) {
    const fields = await db.read
      .selectFrom('modules')
      .selectAll()
      .where('name', '=', id)
      .executeTakeFirst();
    return { record: typeof version === 'string' ? `${id} ${version}` : id, fields };
  },

  async '/platform/tokens'({ db }, { id }) {
    const row = await db.read
      .selectFrom('moduleTokens')
      .select(['module', 'label'])
      .where('id', '=', id)
      .executeTakeFirst();
    return row && { record: nameToken(row) };
  },
};

export const nameToken = ({ module, label }: { module: string; label: string }): string =>
  label ? `Token “${label}” for ${module}` : `Token for ${module}`;

export async function readSubject(site: Site, call: Call): Promise<Subject | undefined> {
  const [, read] = Object.entries(READERS).find(([start]) => call.route.startsWith(start)) ?? [];
  return read?.(site, call);
}
