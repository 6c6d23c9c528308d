import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { pageNumber } from '../../core/http/schemas';
import { isOnPage } from '../../core/listing/is-on-page';
import { searchTable } from '../../core/listing/search-table';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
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

const size = PAGE_SIZES.auditEntries;

async function searchLog(site: Site, page: number, q = ''): Promise<z.infer<typeof auditPage>> {
  const search = searchTable(site.db, 'auditLog', q);
  const total = await search.count();
  const rows = await site.db.read
    .selectFrom('auditLog')
    .selectAll()
    .where(isOnPage('auditLog', { page, size, total }, await search.filter(total)))
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .execute();

  const data = rows.map(({ id, at, actor, action, record, person, changes }) => ({
    id,
    _id: id,
    at: toIso(at),
    actor,
    action,
    record: [record, person].filter(Boolean).join(': '),
    changes: JSON.parse(changes) as string[],
  }));
  return { data, total };
}

export function addAuditRoutes(api: App, site: Site): void {
  api.get(
    '/audit/all/:page',
    {
      config: { access: ['admin'] },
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
