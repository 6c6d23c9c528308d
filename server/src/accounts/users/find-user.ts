import { lockRows } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import type { UserRow } from './tables';

export const userNotFound = (): Refusal => refuse('user_not_found');

/** For a caller who was deleted while their request was under way. */
export const accountGone = (): Refusal => refuse('account_gone');

export const emailTaken = (): Refusal => refuse('email_taken').at('email');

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
