import { lockRows } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import type { UserRow } from './tables';

export const userNotFound = (): Refusal => new Refusal(404, 'User not found.');

export const emailTaken = (): Refusal =>
  Refusal.ofField('email', 'An account with this email already exists.', 409);

export const findUser = (db: Reader, id: string): Promise<UserRow | undefined> =>
  db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();

export const findUserByEmail = (db: Reader, email: string): Promise<UserRow | undefined> =>
  db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();

/** Reads an account, and keeps others from changing it until the transaction ends. */
export const lockUser = (trx: Transaction, site: Site, id: string): Promise<UserRow | undefined> =>
  trx
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .modifyEnd(lockRows(site.db))
    .executeTakeFirst();
