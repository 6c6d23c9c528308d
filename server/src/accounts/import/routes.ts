import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { acceptForms } from '../../core/http/multipart';
import { uploadedFile } from '../../core/http/multipart-upload';
import { callerOf } from '../../core/journal/named';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { importReport } from './import-replies';
import { importUsers } from './import-users';
import { choicesText, readChoices } from './list-fields';
import { reason } from './refusals';

const listSchema = {
  consumes: ['multipart/form-data'],
  body: z.object({
    file: uploadedFile(() => t('Choose a CSV or xlsx file.')),
    columns: choicesText
      .optional()
      .describe('Columns by their letters, as in `email=C,phoneNumber=`'),
  }),
  response: { 200: importReport },
};

export function addUserImportRoutes(api: App, site: Site): void {
  void api.register(async (scope: App) => {
    await acceptForms(scope, site.settings.DATA_DIR, {
      files: 1,
      fileBytes: LIMITS.importBytes,
      tooLarge: reason('list_too_large'),
    });

    scope.post(
      '/user/import/preview',
      {
        config: { access: 'user:manage' },
        schema: { ...listSchema, operationId: 'previewImport', summary: 'Preview a member list' },
      },
      (request) =>
        importUsers(site, request.body.file, {
          by: callerOf(request),
          dryRun: true,
          choices: readChoices(request.body.columns),
        }),
    );

    scope.post(
      '/user/import',
      {
        config: { access: 'user:manage', idempotency: 'answer only' },
        schema: { ...listSchema, operationId: 'importUsers', summary: 'Import a member list' },
      },
      async (request) => {
        const report = await importUsers(site, request.body.file, {
          by: callerOf(request),
          dryRun: false,
          choices: readChoices(request.body.columns),
        });
        const [question] = report.questions;
        if (question) throw new Refusal(question.reason).at('columns');
        return report;
      },
    );
  });
}
