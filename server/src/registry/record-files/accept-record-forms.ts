import { LIMITS } from '@foyer-club/shared/rules';
import type { App } from '../../core/http/app-type';
import { acceptForms } from '../../core/http/multipart';
import { Upload } from '../../core/http/multipart-upload';
import type { Site } from '../../core/site';
import { findCollection, type CollectionPath } from '../records/collection';
import { checkCouldAdmit } from '../records/rules';
import { reason, refuse } from './refusals';

const MOST_FILES = 10;

/** A part that says it is JSON arrives parsed. */
function readFields(part: unknown): object {
  try {
    const fields: unknown = typeof part === 'string' ? JSON.parse(part) : part;
    if (typeof fields === 'object' && fields !== null && !Array.isArray(fields)) return fields;
  } catch {
    // Refused below, like JSON of any other shape.
  }
  throw refuse('record_fields_not_json').at('fields');
}

/** One body from the JSON in the part `fields` and the other parts. A file may have that name too. */
function joinParts({ fields = [], ...others }: Record<string, unknown>): object {
  return [fields].flat().reduce<object>(
    (body, part) => ({
      ...(part instanceof Upload ? { fields: part } : readFields(part)),
      ...body,
    }),
    others,
  );
}

/** Lets the routes of `scope`, which write records, take their files in a multipart form. */
export async function acceptRecordForms(scope: App, site: Site): Promise<void> {
  // Before the files are read: somebody who could never write here gets no space on the disk.
  scope.addHook('preParsing', async (request) => {
    if (!request.headers['content-type']?.toLowerCase().startsWith('multipart/')) return;
    if (request.method === 'DELETE') return;
    const collection = await findCollection(site, request.params as CollectionPath);
    checkCouldAdmit(collection[request.method === 'POST' ? 'create' : 'update'], request.actor);
  });
  await acceptForms(scope, site.settings.DATA_DIR, {
    files: MOST_FILES,
    fileBytes: LIMITS.blogFileBytes,
    tooLarge: reason('record_file_too_large'),
    textMegabytes: 0.25,
  });
  scope.addHook('preValidation', (request, _reply, done) => {
    if (request.isMultipart()) request.body = joinParts(request.body as Record<string, unknown>);
    done();
  });
}
