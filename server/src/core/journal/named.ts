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

/** Comes before storing a name. It holds off the account's deletion, which then finds and erases it. */
export async function unlessDeleted(
  trx: Transaction,
  site: Site,
  { id, name }: Named,
): Promise<Required<Named>> {
  if (!id) return { id: null, name };
  const account = await trx
    .selectFrom('users')
    .select('id')
    .where('id', '=', id)
    .modifyEnd(keepRows(site.db))
    .executeTakeFirst();
  return account ? { id, name } : { id: null, name: DELETED_USER };
}
