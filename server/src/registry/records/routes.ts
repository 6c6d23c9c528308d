import { actorOf, viewerOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { FORM_OR_JSON } from '../../core/http/multipart';
import { keyOf } from '../../core/idempotency/honour-keys';
import type { Site } from '../../core/site';
import { acceptRecordForms } from '../record-files/accept-record-forms';
import { countRecords } from './count-records';
import { createRecord } from './create-record';
import { deleteRecord } from './delete-record';
import { listRecords } from './list-records';
import { mayCreate } from './may-create';
import { readRecord } from './read-record';
import {
  collectionParams,
  countsQuery,
  countsReply,
  listQuery,
  mayQuery,
  mayReply,
  recordBody,
  recordParams,
  recordReply,
  recordsReply,
} from './record-schemas';
import { updateRecord } from './update-record';

// The collection's own rules decide. A write only needs an account, and is counted by module.
const READ = { access: 'anyone' } as const;
const WRITE = { access: 'account:own', subject: 'left to the handler', uncounted: true } as const;

function addReads(api: App, site: Site): void {
  api.get(
    '/data/:module/:collection',
    {
      config: READ,
      schema: {
        operationId: 'listRecords',
        summary: 'A page of the records that the caller may read. Any field can be a filter',
        params: collectionParams,
        querystring: listQuery,
        response: { 200: recordsReply },
      },
    },
    async (request) =>
      listRecords(site, await viewerOf(site, request), request.params, request.query),
  );

  api.get(
    '/data/:module/:collection/counts',
    {
      config: READ,
      schema: {
        operationId: 'countRecords',
        summary: 'Totals by the fields that the collection declares',
        params: collectionParams,
        querystring: countsQuery,
        response: { 200: countsReply },
      },
    },
    async (request) =>
      countRecords(site, await viewerOf(site, request), request.params, request.query),
  );

  api.get(
    '/data/:module/:collection/may',
    {
      config: READ,
      schema: {
        operationId: 'mayCreateRecord',
        summary: 'Whether the caller could create a record now, and if not, why',
        params: collectionParams,
        querystring: mayQuery,
        response: { 200: mayReply },
      },
    },
    async (request) =>
      mayCreate(site, await viewerOf(site, request), request.params, request.query),
  );

  api.get(
    '/data/:module/:collection/:id',
    {
      config: READ,
      schema: {
        operationId: 'getRecord',
        summary: 'One record',
        params: recordParams,
        response: { 200: recordReply },
      },
    },
    async (request) => readRecord(site, await viewerOf(site, request), request.params),
  );
}

/** `api` must be a plugin's own, since all of its routes will accept forms. */
async function addWrites(api: App, site: Site): Promise<void> {
  await acceptRecordForms(api, site);

  api.post(
    '/data/:module/:collection',
    {
      config: { ...WRITE, idempotency: 'answer only' },
      schema: {
        operationId: 'createRecord',
        summary: 'Create a record, as its collection’s rules allow',
        consumes: FORM_OR_JSON,
        params: collectionParams,
        body: recordBody,
        response: { 201: recordReply },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      const created = await createRecord(site, actorOf(request), params, body, keyOf(request));
      return reply.status(201).send(created);
    },
  );

  api.patch(
    '/data/:module/:collection/:id',
    {
      config: WRITE,
      schema: {
        operationId: 'updateRecord',
        summary: 'Change the fields that are sent. Null unsets one',
        consumes: FORM_OR_JSON,
        params: recordParams,
        body: recordBody,
        response: { 200: recordReply },
      },
    },
    (request) => updateRecord(site, actorOf(request), request.params, request.body),
  );

  api.delete(
    '/data/:module/:collection/:id',
    {
      config: WRITE,
      schema: {
        operationId: 'deleteRecord',
        summary: 'Delete a record, and those that name it',
        params: recordParams,
        response: { 200: recordReply },
      },
    },
    (request) => deleteRecord(site, actorOf(request), request.params),
  );
}

export function addRecordRoutes(api: App, site: Site): void {
  addReads(api, site);
  void api.register((scope: App) => addWrites(scope, site));
}
