import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import type { FetchBaseQueryError } from '@reduxjs/toolkit/query/react';
import { api } from '../api/api';
import { readFailure } from '../api/failure';
import type { RequestArgs } from '../api/send-request';
import { loadWatch } from '../live/load';
import type { LiveReply } from '../rules/live';

/** A collection of a module. */
export interface Source {
  module: string;
  collection: string;
}

export interface ReadArgs extends Partial<Source> {
  /** Under `/api`, with its query. */
  path: string;
  /** Keeps one person's replies apart from a visitor's. */
  reader?: string;
  /** Reads on, until it has each page of a list. */
  isWhole?: boolean;
}

/** A refusal is kept as a reply, so that it takes the place of what the reader could see before. */
export interface Reply {
  body?: unknown;
  refusal?: FetchBaseQueryError;
  /** It came over the live stream, which brings the next one too. */
  isPushed?: boolean;
}

export interface Page<Row> {
  data: Row[];
  total: number;
}

type Fetched = { data?: unknown; error?: FetchBaseQueryError };
type Send = (path: string) => Fetched | PromiseLike<Fetched>;
type Tag = 'Event' | { type: 'ModuleData'; id: string };

const REFUSALS = [400, 401, 403, 404];
/** A change is pushed within two seconds, unless the stream has broken. */
const PUSH_PATIENCE_MS = 3000;

export const pathOf = ({ module, collection }: Source): string => `/data/${module}/${collection}`;

const tag = (id: string): Tag => ({ type: 'ModuleData', id });

/** When each collection's latest push came. */
const pushedAt = new Map<string, number>();

async function readPages(path: string, send: Send): Promise<Fetched> {
  const rows: unknown[] = [];
  for (let page = 1; ; page++) {
    const fetched = await send(page === 1 ? path : `${path}&page=${page}`);
    if (fetched.error) return fetched;
    const { data, total } = fetched.data as Page<unknown>;
    rows.push(...data);
    if (data.length === 0 || rows.length >= total) return { data: { data: rows, total } };
  }
}

async function read(
  { path, isWhole }: ReadArgs,
  send: Send,
): Promise<{ data: Reply } | { error: FetchBaseQueryError }> {
  const { data, error } = await (isWhole ? readPages(path, send) : send(path));
  if (!error) return { data: { body: data } };
  const { status = 0 } = readFailure(error, '');
  return REFUSALS.includes(status) ? { data: { refusal: error } } : { error };
}

// A write can change any of its module's collections: by a sort, a total, or a removal that spreads.
function tagsOf(reply: Reply | undefined, _error: unknown, args: ReadArgs): Tag[] {
  const { module, collection = '' } = args;
  // eslint-disable-next-line texts/literal -- a tag
  if (!module) return ['Event'];
  return [tag(reply?.isPushed ? pathOf({ module, collection }) : module)];
}

/* eslint-disable no-restricted-properties -- a module's declaration gives these calls their types */
export const dataApi = api.enhanceEndpoints({ addTagTypes: ['ModuleData'] }).injectEndpoints({
  endpoints: (build) => ({
    readModuleData: build.query<Reply, ReadArgs>({
      queryFn: (args, _api, _options, send) => read(args, send),
      providesTags: tagsOf,
    }),

    watchModuleData: build.query<Reply, ReadArgs>({
      queryFn: (args, _api, _options, send) => read(args, send),
      providesTags: tagsOf,
      keepUnusedDataFor: 0,
      async onCacheEntryAdded(args, { dispatch, cacheEntryRemoved }): Promise<void> {
        const { watch } = await loadWatch();
        function take(pushed: LiveReply): void {
          // A fault of the server's takes no right away.
          if ('failure' in pushed && !REFUSALS.includes(pushed.failure.status)) return;
          pushedAt.set(pathOf(args as Source), Date.now());
          const reply =
            'body' in pushed
              ? pushed
              : { refusal: { status: pushed.failure.status, data: pushed.failure } };
          dispatch(putReply('watchModuleData', args, { ...reply, isPushed: true }));
        }
        // That brings the news if only the stream is refused, and otherwise marks the reply as stale.
        const stop = watch(args.path, take, () => readAgain(dispatch, args));
        await cacheEntryRemoved;
        stop();
      },
    }),

    writeModuleData: build.mutation<unknown, Source & { call: RequestArgs }>({
      query: ({ call }) => call,
      // After a failure too: a full shift or a lost reply means that the page is behind.
      invalidatesTags: (_reply, _error, { module }) => [tag(module)],
      async onQueryStarted(source, { dispatch, queryFulfilled }): Promise<void> {
        const path = pathOf(source);
        const startedAt = Date.now();
        const isDone = await queryFulfilled.then(Boolean, () => false);
        if (!isDone) return;
        setTimeout(() => {
          if ((pushedAt.get(path) ?? 0) < startedAt)
            dispatch(dataApi.util.invalidateTags([tag(path)]));
        }, PUSH_PATIENCE_MS);
      },
    }),
  }),
});
/* eslint-enable no-restricted-properties */

function readAgain(dispatch: ThunkDispatch<unknown, unknown, UnknownAction>, args: ReadArgs): void {
  const { initiate } = dataApi.endpoints.watchModuleData;
  void dispatch(initiate(args, { subscribe: false, forceRefetch: true }));
}

/** Stores a reply that is newer than any which is still on its way. */
export function putReply(
  endpointName: 'readModuleData' | 'watchModuleData',
  arg: ReadArgs,
  value: Reply,
): { type: string } {
  return dataApi.util.upsertQueryEntries([{ endpointName, arg, value }], {
    ignoreEarlierFetches: true,
  });
}
