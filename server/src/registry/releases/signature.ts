import type { FastifyRequest } from 'fastify';
import { sql, type RawBuilder } from 'kysely';
import { actorOf } from '../../core/http/access';
import type { Named } from '../../core/journal/named';
import { DELETED_USER } from '../../core/personal-data';

const MADE_BY = 'Token made by ';

/** For what the site does by itself. */
export const FOYER: Named = { name: 'Foyer' };

/** The person or publishing token that is calling, as a module's history names them. */
export function signatureOf(request: FastifyRequest): Named {
  const { token } = request;
  if (!token) return actorOf(request);
  return token.label
    ? { name: `Token “${token.label}”` }
    : { id: token.createdById, name: MADE_BY + token.createdBy };
}

/** The signature in `column`, without its person's name. */
export const erasedSignature = (column: string): RawBuilder<string> =>
  sql`case when ${sql.ref(column)} like ${`${MADE_BY}%`} then ${MADE_BY + DELETED_USER} else ${DELETED_USER} end`;
