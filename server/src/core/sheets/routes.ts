import type { App } from '../http/app-type';
import { idParams } from '../http/schemas';
import type { Site } from '../site';
import { attendeesSheet } from '../../ticketing/attendees/attendees-sheet';
import { sendSheet, SHEET_FORMATS } from './send-sheet';
import { usersSheet } from '../../accounts/users/users-sheet';

const FORMATS = [
  { format: 'csv', suffix: 'Csv', description: 'CSV in UTF-8, with a byte-order mark' },
  { format: 'xlsx', suffix: 'Xlsx', description: 'an Excel workbook' },
] as const;

export function addExportRoutes(api: App, site: Site): void {
  for (const { format, suffix, description } of FORMATS) {
    const produces = [SHEET_FORMATS[format].type];
    api.get(
      `/events/:id/attendees.${format}`,
      {
        config: { access: ['admin'] },
        schema: {
          operationId: `exportAttendees${suffix}`,
          summary: `An event’s ticket holders as ${description}`,
          params: idParams,
          produces,
        },
      },
      async ({ params }, reply) => sendSheet(reply, format, await attendeesSheet(site, params.id)),
    );

    api.get(
      `/user/export.${format}`,
      {
        config: { access: ['admin'] },
        schema: {
          operationId: `exportUsers${suffix}`,
          summary: `Every account as ${description}`,
          produces,
        },
      },
      async (_request, reply) => sendSheet(reply, format, await usersSheet(site)),
    );
  }
}
