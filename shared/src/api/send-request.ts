import {
  fetchBaseQuery,
  type BaseQueryFn,
  type FetchArgs,
  type FetchBaseQueryError,
} from '@reduxjs/toolkit/query/react';
import { fetchWithProgress, type ProgressListener } from './fetch-with-progress';

/** What an endpoint's `query` returns. */
export interface RequestArgs extends FetchArgs {
  /** For a `FormData` body: told how much of it has been sent, from 0 to 1. */
  onProgress?: ProgressListener;
}

type SendRequest = BaseQueryFn<string | RequestArgs, unknown, FetchBaseQueryError>;

const SETTINGS = { baseUrl: new URL('/api', location.href).href, credentials: 'include' } as const;
const sendByFetch = fetchBaseQuery(SETTINGS);

/** One plain call to the API, with cookies and no notion of a session. */
export const sendRequest: SendRequest = (args, api, options) => {
  if (typeof args === 'string') return sendByFetch(args, api, options);
  const { onProgress, ...request } = args;
  const body: unknown = request.body;
  if (!onProgress || !(body instanceof FormData)) return sendByFetch(request, api, options);

  const fetchFn = (input: RequestInfo): Promise<Response> =>
    fetchWithProgress(input as Request, body, onProgress);
  return fetchBaseQuery({ ...SETTINGS, fetchFn })(request, api, options);
};
