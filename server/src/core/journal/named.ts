import type { FastifyRequest } from 'fastify';
import { keepRows } from '../database/dialect';
import type { Transaction } from '../database/open-database';
import { actorOf } from '../http/access';
import type { AdmittedToken } from '../http/callers';
import { DELETED_USER, type Person } from '../personal-data';
import type { Site } from '../site';

/** Somebody whom a record names. With an `id`, the name goes when that account does. */
export interface Named {
  id?: string | null;
  name: string;
}

export const COMMAND_LINE: Named = { name: 'Command line' };

export const VISITOR: Named = { name: 'A visitor' };

export const nameAccount = ({ id, name, email }: Pick<Person, 'id' | 'name' | 'email'>): Named => ({
  id,
  name: `${name} (${email})`,
});

export const nameToken = ({ module, label }: Pick<AdmittedToken, 'module' | 'label'>): string =>
  label ? `Token “${label}” for ${module}` : `Token for ${module}`;

/** The person or publishing token that is calling a guarded route. */
export const callerOf = (request: FastifyRequest): Named =>
  request.token ? { name: nameToken(request.token) } : actorOf(request);

const keepAccount = (trx: Transaction, site: Site, id: string) =>
  trx
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('id', '=', id)
    .modifyEnd(keepRows(site.db))
    .executeTakeFirst();

const NOBODY = { id: null, name: DELETED_USER };

/** Comes before storing a name. It holds off the account's deletion, which then finds and erases it. */
export async function unlessDeleted(
  trx: Transaction,
  site: Site,
  { id, name }: Named,
): Promise<Required<Named>> {
  if (!id) return { id: null, name };
  return (await keepAccount(trx, site, id)) ? { id, name } : NOBODY;
}

/** As `unlessDeleted`, with an account's address: anybody can take somebody else's name. */
export async function identify(
  trx: Transaction,
  site: Site,
  { id, name }: Named,
): Promise<Required<Named>> {
  if (!id) return { id: null, name };
  const account = await keepAccount(trx, site, id);
  return account ? { id, name: nameAccount(account).name } : NOBODY;
}
