import {
  currentLanguage,
  ENGLISH,
  foldForSearch,
  searchWords,
} from '@foyer-club/shared/internal/rules';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import { z } from 'zod';
import { countRows } from '../../core/database/count-rows';
import { containsEvery } from '../../core/database/dialect';
import type { App } from '../../core/http/app-type';
import { pageNumber } from '../../core/http/schemas';
import { describeEntry } from '../../core/journal/describe-entry';
import { ACTIONS, type AuditedKind } from '../../core/journal/kinds';
import type { Site } from '../../core/site';
import { searchQuery } from '../users/fields';

const auditEntry = z
  .object({
    id: z.string(),
    _id: z.string(),
    at: z.iso.datetime(),
    actor: z.string(),
    action: z.string(),
    record: z.string(),
    changes: z.array(z.string()),
  })
  .meta({ id: 'AuditEntry' });

const auditPage = z.object({ data: z.array(auditEntry), total: z.int() }).meta({ id: 'AuditPage' });

const SEARCHED = sql<string>`("actorSearch" || ' ' || "personSearch" || ' ' || "otherSearch")`;
const size = PAGE_SIZES.auditEntries;

/** An entry's action is stored for searching in English alone. */
function kindsWordedWith(word: string): AuditedKind[] {
  if (currentLanguage() === ENGLISH) return [];
  const kinds = Object.keys(ACTIONS) as AuditedKind[];
  return kinds.filter((kind) => foldForSearch(ACTIONS[kind]()).includes(word));
}

async function searchLog(site: Site, page: number, q = ''): Promise<z.infer<typeof auditPage>> {
  const matching = site.db.read
    .selectFrom('journal')
    .where('audited', '=', 1)
    .where((eb) =>
      eb.and(
        searchWords(q).map((word) => {
          const kinds = kindsWordedWith(word);
          const stored = containsEvery(SEARCHED, [word]);
          return kinds.length > 0 ? eb.or([stored, eb('kind', 'in', kinds)]) : stored;
        }),
      ),
    );
  // Ids first, so that a late page passes over the earlier ones in the index.
  const ids = matching
    .select('id')
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(size)
    .offset((page - 1) * size);
  const rows = await site.db.read
    .selectFrom('journal')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .execute();

  // A search for one person reads the whole log for its first page, and need not again for a count.
  const total = page === 1 && rows.length < size ? rows.length : await countRows(matching);
  const data = rows.map((row) => ({ id: row.id, _id: row.id, ...describeEntry(row) }));
  return { data, total };
}

export function addAuditRoutes(api: App, site: Site): void {
  api.get(
    '/audit/all/:page',
    {
      config: { access: 'club:manage' },
      schema: {
        operationId: 'listAuditEntries',
        summary: 'One page of the audit log, newest first, whose entries hold every word of q',
        params: z.object({ page: pageNumber }),
        querystring: searchQuery,
        response: { 200: auditPage },
      },
    },
    ({ params, query }) => searchLog(site, params.page, query.q),
  );
}
