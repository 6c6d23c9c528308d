import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { addSheetRoutes } from '../../core/sheets/add-sheet-routes';
import type { Site } from '../../core/site';
import { collectionParams, countsQuery } from '../records/record-schemas';
import { recordsSheet } from './records-sheet';

export function addRecordExportRoutes(api: App, site: Site): void {
  addSheetRoutes(api, '/data/:module/:collection/export', {
    config: { access: 'event:manage', subject: 'left to the handler' },
    operationId: 'exportRecords',
    summary:
      'The records that the caller may read, filtered by any field (a host names the event),',
    params: collectionParams,
    querystring: countsQuery,
    read: (path, request) =>
      recordsSheet(site, actorOf(request), path, request.query as Record<string, string>),
  });
}
